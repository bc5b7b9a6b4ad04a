/** The five views of the flow, and their legends. */
import { html, type TemplateResult } from 'lit';
import { signed } from '../../../core/numbers.ts';
import { Streak } from '../../../physics/flow/dye.ts';
import type { TunnelModel } from '../../../physics/flow/model.ts';
import type { Point } from '../../../physics/flow/shapes.ts';
import type { FlowQuantity, Snapshot } from '../../../physics/flow/snapshot.ts';
import { smoothstep } from '../../../physics/numerics/scalar.ts';
import type { Sketch } from '../../../ui/apparatus/sketch.ts';
import { key } from '../../../ui/graph-card.ts';
import { shiningStyle, type Ink } from '../../../ui/inks.ts';
import { rampScale } from '../../../ui/scale-bar.ts';
import type { TunnelSettings } from '../settings.ts';
import { text } from '../strings.ts';
import type { Exposure } from './exposure.ts';
import { Shading } from './shading.ts';

/** The middle of each colour scale, and how far it reaches either way. */
const SCALES: Record<FlowQuantity, readonly [number, number]> = {
  pressure: [0, 0.8],
  speed: [1, 1],
  vorticity: [0, 6],
};
/** A shape this many chords tall would flood the scale of pressure, which then reaches this far. */
const BLUNT = { height: 0.4, reach: 2.5 };
/** Chords: the rake of nozzles upstream, and the streaks from it. `gap` is between one speck and the next. */
const RAKE = { x: -1.65, nozzles: 26, apart: 0.2, gap: 0.065, specks: 140 };
/** Those that leave the shape itself, this far out from its top and its bottom. */
const SKIN = { offsets: [0.025, 0.06], gap: 0.018, specks: 480 };
/** Chords. Neighbouring specks further apart than this have been torn from each other. */
const TORN = 0.22;
/** Chords a second, between which every other streak fades out. A fast vortex full of them would flicker. */
const THINNING = [1.5, 3] as const;
/** Arrows across the stage. */
const ARROWS = 22;
/** Under a colour scale, where the backdrop's gradient would read as data. */
const GROUND = 'panel';

function scaleOf(quantity: FlowQuantity, { outline }: TunnelModel): readonly [number, number] {
  const heights = outline.map(([, y]) => y);
  const blunt = Math.max(...heights) - Math.min(...heights) > BLUNT.height;
  return quantity === 'pressure' && blunt ? [0, BLUNT.reach] : SCALES[quantity];
}

export function legendOf(view: TunnelSettings['view'], model: TunnelModel): TemplateResult {
  const words = text().legends;
  if (view === 'dye')
    return key([
      { label: words.above, ink: 'accent' },
      { label: words.below, ink: 'caution' },
    ]);
  if (view === 'arrows') return html`<span class="scale">${words.arrows}</span>`;
  const [middle, reach] = scaleOf(view, model);
  const colours = (['accent', GROUND, 'caution'] as const).map(shiningStyle);
  return rampScale(signed(middle - reach, 2), colours, words[view](signed(middle + reach, 2)));
}

/** For a picture that is kept, which has no legend under it. */
export function drawLegend(sketch: Sketch, view: TunnelSettings['view'], model: TunnelModel): void {
  if (view === 'dye' || view === 'arrows') return;
  const [middle, reach] = scaleOf(view, model);
  const [left, top] = sketch.corner;
  const line = 15 * sketch.point;
  sketch.label(text().views[view], left + line, top - line, 'text', 'left');
  const end = (words: string, ink: Ink, row: number): void => {
    sketch.ball(left + 1.3 * line, top - row * line, 0.3 * line, ink);
    sketch.label(words, left + 2 * line, top - row * line, 'text', 'left');
  };
  end(text().legends[view](signed(middle + reach, 2)), 'caution', 2);
  end(signed(middle - reach, 2), 'accent', 3);
}

function strokeStreak(sketch: Sketch, streak: Streak): void {
  const { specks } = streak;
  for (let age = 0, lastX = NaN, lastY = NaN; age < streak.count; age++) {
    const x = specks[streak.at(age)];
    const y = specks[streak.at(age) + 1];
    if (Number.isNaN(x)) return;
    if (Math.abs(x - lastX) + Math.abs(y - lastY) < TORN) sketch.to(x, y);
    else sketch.from(x, y);
    lastX = x;
    lastY = y;
  }
}

export class FlowPicture {
  private readonly shading = new Shading();
  private rake: Streak[] = [];
  /** From the top of the shape, and from its bottom. */
  private skin: Streak[][] = [];
  private nozzlesFor: TunnelModel | undefined;

  start(model: TunnelModel): void {
    this.rake = Array.from({ length: RAKE.nozzles }, (_, i) => {
      const streak = new Streak(
        [RAKE.x, RAKE.apart * (i + 0.5 - RAKE.nozzles / 2)],
        RAKE.gap,
        RAKE.specks,
      );
      streak.straighten();
      return streak;
    });
    this.skin = [0, 1].map(() =>
      SKIN.offsets.map(() => new Streak([NaN, NaN], SKIN.gap, SKIN.specks)),
    );
    const { bottom, rows, cellsPerChord } = model.grid;
    this.rake = this.rake.filter(
      ({ nozzle: [, y] }) => y > bottom && y < bottom + rows / cellsPerChord,
    );
    this.placeNozzles(model);
  }

  /** The dye drifts in every view, so that it is there on coming back. */
  drift(flow: Snapshot, chords: number): void {
    if (flow.model !== this.nozzlesFor) this.placeNozzles(flow.model);
    for (const streak of [...this.rake, ...this.skin.flat()]) streak.drift(flow, chords);
  }

  draw(sketch: Sketch, { shown: flow, rate }: Exposure, view: TunnelSettings['view']): void {
    if (view === 'dye') this.drawDye(sketch, flow, rate);
    else if (view === 'arrows') this.drawArrows(sketch, flow);
    else {
      const [left, top] = sketch.corner;
      sketch
        .path()
        .box(left, top - sketch.span, sketch.span, sketch.span)
        .fill(GROUND);
      this.shading.draw(sketch, flow, view, ...scaleOf(view, flow.model));
    }
  }

  private placeNozzles(model: TunnelModel): void {
    this.nozzlesFor = model;
    [1, -1].forEach((side, which) => {
      // Leaning a little upstream, so that the dye runs along the skin before it leaves.
      const height = ([x, y]: Point): number => side * y - 0.3 * x;
      const [x, y] = model.outline.reduce(
        (a, b) => (height(b) > height(a) ? b : a),
        model.outline[0] ?? [NaN, NaN],
      );
      this.skin[which].forEach((streak, i) => (streak.nozzle = [x, y + side * SKIN.offsets[i]]));
    });
  }

  private drawDye(sketch: Sketch, flow: Snapshot, rate: number): void {
    // A faint wash shows the dyed fluid's spin between the streaks.
    this.shading.draw(sketch, flow, 'vorticity', ...SCALES.vorticity, 0.3);
    const odd = 1 - smoothstep(...THINNING, rate);
    // One path for each streak is far quicker to stroke than one for all.
    const draw = (streaks: Streak[], ink: Ink, width: number, opacity: number): void =>
      streaks.forEach((streak, i) => {
        strokeStreak(sketch.path(), streak);
        sketch.stroke(ink, width, i % 2 ? odd * opacity : opacity);
      });
    draw(this.rake, 'text', 0.9, 0.42);
    draw(this.skin[0], 'accent', 1.7, 0.95);
    draw(this.skin[1], 'caution', 1.7, 0.95);
  }

  private drawArrows(sketch: Sketch, flow: Snapshot): void {
    const apart = sketch.span / ARROWS;
    const [left, top] = sketch.corner;
    const { bottom, rows, cellsPerChord } = flow.model.grid;
    for (let y = apart * (Math.floor(top / apart) + 0.5); y > top - sketch.span; y -= apart) {
      if (y < bottom || y > bottom + rows / cellsPerChord) continue;
      for (let x = apart * Math.ceil(left / apart); x < left + sketch.span; x += apart) {
        const [across, up] = [0, 1].map((axis) => 0.7 * apart * flow.velocity(x, y, axis));
        sketch.arrow(
          x - across / 2,
          y - up / 2,
          across,
          up,
          across < 0 ? 'caution' : 'accent',
          1.2,
        );
      }
    }
  }
}
