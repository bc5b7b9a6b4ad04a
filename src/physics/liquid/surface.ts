/** A liquid's surface, and what is measured from it. */

/** One value a cell, and zero where there is no liquid. */
export interface Surface {
  /** η, mm. */
  readonly height: Float32Array<ArrayBuffer>;
  /** v, mm/s, over the step that led to `height`. */
  readonly velocity: Float32Array<ArrayBuffer>;
}

/** How big the waves are at the top of their swing, whatever their phase now. */
export interface WaveStats {
  /** mm, rms. */
  readonly height: number;
  /** mm, where the waves are tallest. */
  readonly peak: number;
  /** Cycles from now until the waves are next at their tallest, from 0 up to a half. */
  readonly toCrest: number;
  /** rms */
  readonly slope: number;
  /** mm: the wavelength of a sine wave with this height and slope. */
  readonly wavelength: number;
  /** mm: the mean height, which the picture takes off. */
  readonly meanLevel: number;
}

/** The rms slope from which waves count as there to be seen. */
export const VISIBLE_SLOPE = 0.003;
