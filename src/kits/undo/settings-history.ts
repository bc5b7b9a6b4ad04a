/** Makes an undo step of every change to the settings that hold what the user has built. */
import type { SessionHost } from '../../core/experiment.ts';
import { sceneValues } from '../../core/scenes.ts';
import type { Specs, Values } from '../../core/settings.ts';
import type { LazyText } from '../../core/text.ts';
import { onStudentChange, perStudent } from '../../platform/student.ts';
import { historyOf, type UndoStep, type UndoHistory } from './history.ts';
import { text } from './strings.ts';

export interface Edit {
  readonly name: LazyText;
  /** It comes as many small changes, as from a slider. Those of one gesture make one step. */
  readonly continuous?: boolean;
}

/** A step, with the values that it restores. */
interface Recorded {
  readonly step: UndoStep;
  readonly gesture: number;
  readonly from: Values;
  readonly to: Values;
}

/** Counts the touches and key presses. A second finger continues a gesture, as do the arrow keys of a slider. */
let gesture = 0;
globalThis.addEventListener?.(
  'pointerdown',
  ({ isPrimary }) => isPrimary === false || gesture++,
  true,
);
globalThis.addEventListener?.('keydown', ({ key }) => key?.startsWith('Arrow') || gesture++, true);

function changedNames(before: Values, after: Values): string[] {
  return Object.keys(after).filter((key) => before[key] !== after[key]);
}

/**
 * It watches the settings, so it sees a change from any source: the stage, a control, a scene, a
 * link or a script. It also sees that the experiment has been opened with other settings than it was left with.
 */
export class SettingsHistory {
  private host: SessionHost | undefined;
  /** The settings as this student last saw them. */
  private readonly seen = perStudent((): { settings?: Values } => ({}));
  /** The latest step, while more of its gesture may follow. */
  private open: Recorded | undefined;

  constructor(
    private readonly experiment: string,
    private readonly specs: Specs,
    private readonly watched: readonly string[],
    private readonly describe: (before: Values, after: Values) => Edit,
  ) {
    onStudentChange(() => this.compare());
  }

  get history(): UndoHistory {
    return historyOf(this.experiment);
  }

  /** Call it as each session starts. */
  watch(host: SessionHost): void {
    this.host = host;
    host.on('change', () => this.compare());
  }

  /** Changes the settings as one step with this name. `also` is undone and redone with them. */
  change(name: LazyText, changes: Values, also?: Omit<UndoStep, 'name'>): void {
    this.compare();
    const before = this.host!.settings();
    this.history.withoutRecording(() => this.host!.adjust(changes));
    this.add(name, before, this.host!.settings(), also);
  }

  private compare(): void {
    const after = this.host?.settings() ?? {};
    // The experiment is still starting, or another one is open.
    if (!this.watched.every((name) => name in after)) return;
    const seen = this.seen();
    const before = seen.settings ?? after;
    seen.settings = after;
    if (!this.history.recording || this.watched.every((name) => before[name] === after[name]))
      return;
    if (before.scene === after.scene) this.record(this.describe(before, after), before, after);
    // Looking through the scenes loses nothing, so it need not bring up the buttons.
    else if (!this.history.isEmpty || !this.keepsToScene(before))
      this.add(() => text().sceneChange, before, after);
  }

  private keepsToScene(settings: Values): boolean {
    const scene = sceneValues(this.specs, settings.scene);
    return this.watched.every((name) => settings[name] === scene[name]);
  }

  private record({ name, continuous }: Edit, before: Values, after: Values): void {
    const { open, history } = this;
    const isLatest = open?.step === history.next('undo') && !history.next('redo');
    if (continuous && open?.gesture === gesture && isLatest && open.step.name() === name()) {
      for (const key of changedNames(before, after)) {
        open.from[key] ??= before[key];
        open.to[key] = after[key];
      }
    } else {
      this.open = this.add(name, before, after);
    }
  }

  private add(
    name: LazyText,
    before: Values,
    after: Values,
    also?: Omit<UndoStep, 'name'>,
  ): Recorded | undefined {
    const names = changedNames(before, after);
    if (names.length === 0) return undefined;
    const [from, to] = [before, after].map((all) =>
      Object.fromEntries(names.map((key) => [key, all[key]])),
    );
    // All the settings are given, or a scene would put its own values in place of the others.
    const restore = (values: Values): void =>
      this.host!.adjust({ ...this.host!.settings(), ...values });
    const step: UndoStep = {
      name,
      undo() {
        also?.undo();
        restore(from);
      },
      redo() {
        also?.redo();
        restore(to);
      },
    };
    this.history.add(step);
    return { step, gesture, from, to };
  }
}
