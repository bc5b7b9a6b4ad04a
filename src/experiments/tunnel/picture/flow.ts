/** The five views of the flow, and their legends. */
import { html, type TemplateResult } from 'lit';
import { formatSigned } from '../../../core/numbers.ts';
import type { TunnelModel } from '../../../physics/flow/model.ts';
import type { FlowQuantity, FlowCheckpoint } from '../../../physics/flow/checkpoint.ts';
import type { Sketch } from '../../../render/canvas2d/sketch.ts';
import { plotLegend } from '../../../ui/graph-card.ts';
import { shiningStyle, type Ink } from '../../../render/inks.ts';
import { rampScale } from '../../../ui/scale-bar.ts';
import type { TunnelSettings } from '../settings.ts';
import { text } from '../strings.ts';
import { Dye } from './dye.ts';
import type { TimeAveragedFlow } from './exposure.ts';
import { Shading } from './shading.ts';

/** The middle of each colour scale, and how far it reaches either way. */
const SCALES: Record<FlowQuantity, readonly [number, number]> = {
  pressure: [0, 0.8],
  speed: [1, 1],
  vorticity: [0, 6],
};
/** A shape this many chords tall would flood the scale of pressure, which then reaches this far. */
const BLUNT = { height: 0.4, halfRange: 2.5 };
/** Arrows across a square stage. A wide one has as many in all. */
const ARROWS = 22;
/** The plain ground under a colour scale, where the backdrop's gradient would look like data. */
const GROUND = 'panel';

function scaleOf(quantity: FlowQuantity, { outline }: TunnelModel): readonly [number, number] {
  const heights = outline.map(([, y]) => y);
  const blunt = Math.max(...heights) - Math.min(...heights) > BLUNT.height;
  return quantity === 'pressure' && blunt ? [0, BLUNT.halfRange] : SCALES[quantity];
}

export function legendOf(view: TunnelSettings['view'], model: TunnelModel): TemplateResult {
  const words = text().legends;
  if (view === 'dye')
    return plotLegend([
      { label: words.above, ink: 'accent' },
      { label: words.below, ink: 'caution' },
    ]);
  if (view === 'arrows') return html`<span class="scale">${words.arrows}</span>`;
  const [middle, halfRange] = scaleOf(view, model);
  const colours = (['accent', GROUND, 'caution'] as const).map(shiningStyle);
  return rampScale(
    formatSigned(middle - halfRange, 2),
    colours,
    words[view](formatSigned(middle + halfRange, 2)),
  );
}

/** Draws the legend into a saved picture, which has none under it. */
export function drawLegend(sketch: Sketch, view: TunnelSettings['view'], model: TunnelModel): void {
  if (view === 'dye' || view === 'arrows') return;
  const [middle, halfRange] = scaleOf(view, model);
  const [left, top] = sketch.corner;
  const line = 15 * sketch.point;
  sketch.label(text().views[view], left + line, top - line, 'text', 'left');
  const end = (words: string, ink: Ink, row: number): void => {
    sketch.ball(left + 1.3 * line, top - row * line, 0.3 * line, ink);
    sketch.label(words, left + 2 * line, top - row * line, 'text', 'left');
  };
  end(text().legends[view](formatSigned(middle + halfRange, 2)), 'caution', 2);
  end(formatSigned(middle - halfRange, 2), 'accent', 3);
}

export class FlowPicture {
  private readonly shading = new Shading();
  private dye!: Dye;

  start(model: TunnelModel): void {
    this.dye = new Dye(model);
  }

  /** The dye drifts in every view, so that it is there on coming back. */
  drift(flow: FlowCheckpoint, chords: number): void {
    this.dye.drift(flow, chords);
  }

  draw(
    sketch: Sketch,
    { shown: flow, rate }: TimeAveragedFlow,
    view: TunnelSettings['view'],
  ): void {
    if (view === 'dye') this.drawDye(sketch, flow, rate);
    else if (view === 'arrows') this.drawArrows(sketch, flow);
    else {
      const [left, top] = sketch.corner;
      sketch.rectangle(left, top - sketch.span, sketch.spanAcross, sketch.span).fill(GROUND);
      this.shading.draw(sketch, flow, view, ...scaleOf(view, flow.model));
    }
  }

  private drawDye(sketch: Sketch, flow: FlowCheckpoint, rate: number): void {
    // A faint wash shows the dyed fluid's spin between the streaks.
    this.shading.draw(sketch, flow, 'vorticity', ...SCALES.vorticity, 0.45);
    this.dye.draw(sketch, flow, sketch.still ? 0 : rate);
  }

  private drawArrows(sketch: Sketch, flow: FlowCheckpoint): void {
    const apart = Math.sqrt(sketch.span * sketch.spanAcross) / ARROWS;
    const [left, top] = sketch.corner;
    const { bottom, rows, cellsPerChord } = flow.model.grid;
    for (let y = apart * (Math.floor(top / apart) + 0.5); y > top - sketch.span; y -= apart) {
      if (y < bottom || y > bottom + rows / cellsPerChord) continue;
      for (let x = apart * Math.ceil(left / apart); x < left + sketch.spanAcross; x += apart) {
        const [across, up] = [0, 1].map((axis) => 0.7 * apart * flow.velocity(x, y, axis));
        const ink = across < 0 ? 'caution' : 'accent';
        sketch.arrow(x - across / 2, y - up / 2, across, up, ink, 1.2);
      }
    }
  }
}
