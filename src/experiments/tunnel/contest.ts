/** The wing contest, and the best shapes on this device. docs/tunnel.md gives the stored format. */
import { html, svg, type TemplateResult } from 'lit';
import * as v from 'valibot';
import { signed } from '../../core/numbers.ts';
import type { Values } from '../../core/settings.ts';
import type { ForceLog } from '../../physics/flow/forces.ts';
import type { TunnelModel } from '../../physics/flow/model.ts';
import { isShapeCode, readShape } from '../../physics/flow/outline.ts';
import { placed } from '../../physics/flow/shapes.ts';
import { StoredList } from '../../platform/stored-list.ts';
import { CONTEST } from './scenes.ts';
import { text } from './strings.ts';

/** Shapes that are kept, and how many of those are shown. */
const [KEPT, SHOWN] = [50, 4];

const entry = v.object({
  shape: v.pipe(v.string(), v.check(isShapeCode)),
  angle: v.pipe(v.number(), v.minValue(-90), v.maxValue(90)),
  lift: v.number(),
  drag: v.number(),
});
type Entry = v.InferOutput<typeof entry>;

export function keepsToRules(settings: Values): boolean {
  const grid = settings.quality === 'medium' ? CONTEST.quality : settings.quality;
  return Object.entries(CONTEST).every(
    ([name, value]) => (name === 'quality' ? grid : settings[name]) === value,
  );
}

export class Contest {
  private readonly list = new StoredList('minamo.wings', 1, entry);
  private readonly drawings = new Map<string, string>();
  /** The model whose score has been taken. */
  private judged: TunnelModel | undefined;

  constructor(private readonly choose: (changes: Values) => void) {}

  /** Best first, and each shape at its best angle. */
  get entries(): readonly Entry[] {
    return this.list.items;
  }

  get trouble(): string | undefined {
    return this.list.trouble;
  }

  /** Takes the score once the forces have settled, and says whether it just has. */
  judge(settings: Values, model: TunnelModel, log: ForceLog): boolean {
    if (settings.scene !== 'contest' || this.judged === model || !keepsToRules(settings))
      return false;
    const { lift, drag, settled } = log.summary;
    if (!settled || model.outline.length === 0) return false;
    this.judged = model;
    const { shape, angle } = model.setup;
    this.list.change((entries) =>
      [...entries, { shape, angle, lift, drag }]
        .sort((a, b) => b.lift - a.lift)
        .filter((each, at, all) => all.findIndex((other) => other.shape === each.shape) === at)
        .slice(0, KEPT),
    );
    return true;
  }

  panel(settings: Values): TemplateResult {
    const words = text().contest;
    const button = ({ shape, angle, lift }: Entry, place: number): TemplateResult =>
      html`<button
        aria-label=${words.entry(String(place + 1), signed(lift, 3), signed(angle, 3))}
        aria-current=${shape === settings.shape && angle === settings.angle}
        @click=${() => this.choose({ ...CONTEST, shape, angle })}
      >
        <svg viewBox="-0.6 -0.5 1.2 1" aria-hidden="true">
          ${svg`<polygon points=${this.drawingOf(shape, angle)} />`}</svg
        >${signed(lift, 3)}
      </button>`;
    return html`<div class="podium" role="group" aria-label=${words.best}>
      ${this.entries.slice(0, SHOWN).map(button)}
      <p>${this.entries.length === 0 ? words.empty : words.best}</p>
    </div>`;
  }

  private drawingOf(shape: string, angle: number): string {
    const name = `${angle} ${shape}`;
    if (!this.drawings.has(name)) {
      const corners = readShape(shape).outline.map((corner) =>
        placed(corner, { angle, x: 0, y: 0 }),
      );
      this.drawings.set(
        name,
        corners.map(([x, y]) => `${x.toFixed(3)},${(-y).toFixed(3)}`).join(' '),
      );
    }
    return this.drawings.get(name)!;
  }
}
