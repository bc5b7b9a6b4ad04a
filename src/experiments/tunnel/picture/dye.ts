/** The streaks of dye. Lines that sweep across the picture would flash, so those are drawn faintly. */
import { Streak } from '../../../physics/flow/dye.ts';
import type { TunnelModel } from '../../../physics/flow/model.ts';
import type { Point } from '../../../physics/flow/shapes.ts';
import type { FlowCheckpoint } from '../../../physics/flow/checkpoint.ts';
import { clamp } from '../../../physics/numerics/scalar.ts';
import type { Sketch } from '../../../render/canvas2d/sketch.ts';
import type { Ink } from '../../../render/inks.ts';

/** Chords: the rake of nozzles upstream, and the streaks from it. `gap` is between one speck and the next. */
const RAKE = { x: -1.65, nozzles: 26, apart: 0.2, gap: 0.065, specks: 140 };
/** The streaks that leave the shape itself. `offsets` are their distances from its top and its bottom, in chords. */
const SKIN = { offsets: [0.025, 0.06], gap: 0.018, specks: 480 };
/** A wide stage shows more of the channel than of the open section, so its streaks have this many times the specks. */
const CHANNEL_SPECKS = 1.5;
/** Chords. Neighbouring specks further apart than this have been torn from each other. */
const TORN = 0.22;
/**
 * The share of the stage that one streak may sweep in a second. It fades from where it has used this
 * up, which limits the area that lines can cross more than three times a second.
 */
const ALLOWANCE = { rake: 0.007, skin: [0.13, 0.016] };
/** What a streak has swept counts against it for about this share of the stage's width downstream. */
const DECAY_LENGTH = 0.15;
/**
 * Above `from` chords a second, even faint lines flash where they cross. Streaks then fade sooner
 * and further, by up to `max` times.
 */
const FAST_FADE = { from: 1.5, max: 3 };
/** The steps in which a streak fades. */
const FADE_STEPS = 4;

interface StreakStyle {
  readonly ink: Ink;
  readonly width: number;
  readonly opacity: number;
  /** In each theme, an opacity that changes the luminance by less than the 10 % that counts as a flash. */
  readonly faint: { readonly dark: number; readonly light: number };
}

const RAKE_STYLE: StreakStyle = {
  ink: 'text',
  width: 0.9,
  opacity: 0.42,
  faint: { dark: 0.15, light: 0.03 },
};
const SKIN_STYLES = (['accent', 'caution'] as const).map((ink): StreakStyle => ({
  ink,
  width: 1.7,
  opacity: 0.95,
  faint: { dark: 0.24, light: 0.05 },
}));

/** `rate` is in chords a second. */
function drawStreak(
  sketch: Sketch,
  flow: FlowCheckpoint,
  rate: number,
  streak: Streak,
  style: StreakStyle,
  allowance: number,
): void {
  const { specks } = streak;
  const fadeFactor = clamp(rate / FAST_FADE.from, 1, FAST_FADE.max);
  const faint = (sketch.dark ? style.faint.dark : style.faint.light) / fadeFactor;
  const fadesPerArea =
    (FADE_STEPS * rate * fadeFactor) / (allowance * sketch.span * sketch.spanAcross);
  let [swept, fade, furthest] = [0, 0, streak.nozzle[0]];
  // One path for each stretch of a streak is far quicker to stroke than one for all.
  const stroke = (): Sketch =>
    sketch.stroke(
      style.ink,
      style.width,
      style.opacity * (faint / style.opacity) ** (fade / FADE_STEPS),
    );
  sketch.path();
  for (let age = 0, lastX = NaN, lastY = NaN; age < streak.count; age++) {
    const x = specks[streak.at(age)];
    const y = specks[streak.at(age) + 1];
    if (Number.isNaN(x)) break;
    if (Math.abs(x - lastX) + Math.abs(y - lastY) < TORN) {
      sketch.to(x, y);
      if (fade < FADE_STEPS) swept += streak.sweep(flow, age);
    } else sketch.from(x, y);
    if (x > furthest) {
      swept *= Math.exp((furthest - x) / (DECAY_LENGTH * sketch.spanAcross));
      furthest = x;
    }
    const due = Math.min(FADE_STEPS, Math.floor(fadesPerArea * swept));
    if (due > fade) {
      stroke().path().from(x, y);
      fade = due;
    }
    lastX = x;
    lastY = y;
  }
  stroke();
}

export class Dye {
  private readonly rake: Streak[];
  /** The streaks from the top of the shape, and those from its bottom. */
  private readonly skin: Streak[][];
  private nozzlesFor: TunnelModel | undefined;

  constructor({ grid: { bottom, rows, cellsPerChord }, setup }: TunnelModel) {
    const times = setup.section === 'channel' ? CHANNEL_SPECKS : 1;
    this.skin = [0, 1].map(() =>
      SKIN.offsets.map(() => new Streak([NaN, NaN], SKIN.gap, times * SKIN.specks)),
    );
    this.rake = Array.from(
      { length: RAKE.nozzles },
      (_, i) => RAKE.apart * (i + 0.5 - RAKE.nozzles / 2),
    )
      .filter((y) => y > bottom && y < bottom + rows / cellsPerChord)
      .map((y) => new Streak([RAKE.x, y], RAKE.gap, times * RAKE.specks));
    for (const streak of this.rake) streak.straighten();
  }

  drift(flow: FlowCheckpoint, chords: number): void {
    if (flow.model !== this.nozzlesFor) this.placeNozzles(flow.model);
    for (const streak of [...this.rake, ...this.skin.flat()]) streak.drift(flow, chords);
  }

  /** `rate` is in chords a second, and 0 for a picture that stands still. */
  draw(sketch: Sketch, flow: FlowCheckpoint, rate: number): void {
    const draw = (streak: Streak, style: StreakStyle, allowance: number): void =>
      drawStreak(sketch, flow, rate, streak, style, allowance);
    for (const streak of this.rake) draw(streak, RAKE_STYLE, ALLOWANCE.rake);
    this.skin.forEach((streaks, side) =>
      streaks.forEach((streak, i) => draw(streak, SKIN_STYLES[side], ALLOWANCE.skin[i])),
    );
  }

  private placeNozzles(model: TunnelModel): void {
    this.nozzlesFor = model;
    [1, -1].forEach((side, which) => {
      // The nozzles are a little upstream of the highest and lowest points, so that the dye runs
      // along the skin before it leaves.
      const height = ([x, y]: Point): number => side * y - 0.3 * x;
      const [x, y] = model.outline.reduce(
        (a, b) => (height(b) > height(a) ? b : a),
        model.outline[0] ?? [NaN, NaN],
      );
      this.skin[which].forEach((streak, i) => (streak.nozzle = [x, y + side * SKIN.offsets[i]]));
    });
  }
}
