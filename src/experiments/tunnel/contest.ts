/** The wing contest, and the best shapes of each student. docs/tunnel.md gives the stored format. */
import { html, type TemplateResult } from 'lit';
import * as v from 'valibot';
import { signed } from '../../core/numbers.ts';
import type { Values } from '../../core/settings.ts';
import type { ForceLog } from '../../physics/flow/forces.ts';
import type { TunnelModel } from '../../physics/flow/model.ts';
import { isShapeCode } from '../../physics/flow/outline.ts';
import { studentList } from '../../platform/student-list.ts';
import { currentStudent } from '../../platform/student.ts';
import { CONTEST } from './scenes.ts';
import { text } from './strings.ts';
import { thumbnail } from './wings/thumbnail.ts';

/** Shapes that are kept, and how many of those are shown. */
const [KEPT, SHOWN] = [50, 4];

const entry = v.object({
  shape: v.pipe(v.string(), v.check(isShapeCode)),
  angle: v.pipe(v.number(), v.minValue(-90), v.maxValue(90)),
  lift: v.number(),
  drag: v.number(),
});
type Entry = v.InferOutput<typeof entry>;

const scores = studentList('minamo.wings', 1, entry);

/** Best first, and each shape at its best angle. */
function ranked(entries: readonly Entry[]): Entry[] {
  return entries
    .toSorted((a, b) => b.lift - a.lift)
    .filter((each, at, all) => all.findIndex((other) => other.shape === each.shape) === at);
}

export function keepsToRules(settings: Values): boolean {
  const grid = settings.quality === 'medium' ? CONTEST.quality : settings.quality;
  return Object.entries(CONTEST).every(
    ([name, value]) => (name === 'quality' ? grid : settings[name]) === value,
  );
}

export class Contest {
  /** The model whose score has been taken. */
  private judged: TunnelModel | undefined;
  private entrant = currentStudent();

  constructor(private readonly choose: (changes: Values) => void) {}

  get trouble(): string | undefined {
    return scores().trouble;
  }

  /** Call it when a shape is put in or moved. Its score is the present student's, even if it settles after they have handed the device on. */
  enter(): void {
    this.entrant = currentStudent();
  }

  /** Takes the score once the forces have settled, and says whether it just has. */
  judge(settings: Values, model: TunnelModel, log: ForceLog): boolean {
    if (settings.scene !== 'contest' || this.judged === model || !keepsToRules(settings))
      return false;
    const { lift, drag, settled } = log.summary;
    if (!settled || model.outline.length === 0) return false;
    this.judged = model;
    const { shape, angle } = model.setup;
    scores(this.entrant).change((entries) =>
      ranked([...entries, { shape, angle, lift, drag }]).slice(0, KEPT),
    );
    return true;
  }

  panel(settings: Values): TemplateResult {
    const words = text().contest;
    // A restored backup adds its entries in no order.
    const entries = ranked(scores().items);
    const button = ({ shape, angle, lift }: Entry, place: number): TemplateResult =>
      html`<button
        aria-label=${words.entry(String(place + 1), signed(lift, 3), signed(angle, 3))}
        aria-current=${shape === settings.shape && angle === settings.angle}
        @click=${() => this.choose({ ...CONTEST, shape, angle })}
      >
        ${thumbnail(shape, angle)}${signed(lift, 3)}
      </button>`;
    return html`<div class="podium" role="group" aria-label=${words.best}>
      ${entries.slice(0, SHOWN).map(button)}
      <p>${entries.length === 0 ? words.empty : words.best}</p>
    </div>`;
  }
}
