/** The sky, and the light that the sea sends to an eye that looks along y, with z up. */

type Colour = readonly [number, number, number];

/** Colours run from 0 to 255. */
export interface Light {
  readonly horizon: Colour;
  readonly zenith: Colour;
  readonly sun: Colour;
  /** From within the water: in a trough, and through a crest. */
  readonly deep: Colour;
  readonly shallow: Colour;
  /** Towards the sun. */
  readonly towards: Colour;
}

const unit = (x: number, y: number, z: number): Colour => [
  x / Math.hypot(x, y, z),
  y / Math.hypot(x, y, z),
  z / Math.hypot(x, y, z),
];

export const DUSK: Light = {
  horizon: [150, 140, 150],
  zenith: [16, 48, 84],
  sun: [255, 176, 96],
  deep: [3, 20, 34],
  shallow: [14, 92, 108],
  towards: unit(0.2, 1, 0.11),
};

export const DAY: Light = {
  horizon: [226, 238, 244],
  zenith: [96, 160, 216],
  sun: [140, 124, 96],
  deep: [4, 62, 98],
  shallow: [30, 156, 170],
  towards: unit(0.2, 1, 0.17),
};

/**
 * Computes the colour of one pixel. Set the input fields, call `sky` or `water`, and read the
 * colour. Fields are used because arguments would be boxed in a call that is made for every pixel.
 */
export class Shader {
  /** The line of sight, a unit vector. */
  x = NaN;
  y = NaN;
  z = NaN;
  /** The water's slopes, and its height from 0 in a trough to 1 on a crest. */
  slopeX = NaN;
  slopeY = NaN;
  lift = NaN;

  red = NaN;
  green = NaN;
  blue = NaN;

  constructor(private readonly light: Light) {}

  sky(): void {
    const { horizon, zenith, sun, towards } = this.light;
    const high = this.z / (this.z + 0.13);
    // `away` is about half the square of the angle from the sun. Quotients replace exponentials,
    // which are expensive.
    const away = 1 - (this.x * towards[0] + this.y * towards[1] + this.z * towards[2]);
    const core = 1 / (1 + 1500 * away);
    const glare = 3 * core * core + 0.42 / (1 + 45 * away);
    this.red = horizon[0] + high * (zenith[0] - horizon[0]) + glare * sun[0];
    this.green = horizon[1] + high * (zenith[1] - horizon[1]) + glare * sun[1];
    this.blue = horizon[2] + high * (zenith[2] - horizon[2]) + glare * sun[2];
  }

  /** Shades the water, and leaves the reflected line of sight in `x`, `y` and `z`. */
  water(): void {
    const { slopeX, slopeY, lift } = this;
    const up = 1 / Math.sqrt(1 + slopeX * slopeX + slopeY * slopeY);
    const facing = Math.max(0, (this.x * slopeX + this.y * slopeY - this.z) * up);
    const bounce = 2 * facing * up;
    this.x -= bounce * slopeX;
    this.y -= bounce * slopeY;
    this.z = Math.abs(this.z + bounce);
    this.sky();
    // After Schlick's form of Fresnel's law, made stronger to suit a screen's small range.
    const grazing = (1 - facing) * (1 - facing);
    const clear = 0.94 * (1 - grazing * grazing);
    const through = lift * (0.25 + 1.1 * facing * lift);
    const { deep, shallow } = this.light;
    this.red += clear * (deep[0] + through * (shallow[0] - deep[0]) - this.red);
    this.green += clear * (deep[1] + through * (shallow[1] - deep[1]) - this.green);
    this.blue += clear * (deep[2] + through * (shallow[2] - deep[2]) - this.blue);
  }
}
