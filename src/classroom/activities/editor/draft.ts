import * as v from 'valibot';
import { canonicalJson } from '../../../core/canonical-json.ts';
import { TranslatedError } from '../../../core/text.ts';
import type { Specs } from '../../../core/settings.ts';
import { UndoHistory } from '../../../kits/undo/history.ts';
import { isExperiment, manifestOf } from '../../lessons/lessons.ts';
import { ActivitySchema, type Activity } from '../activity.ts';
import { problemsOf, type Problem } from '../check.ts';
import { myActivity, saveActivity } from '../store.ts';
import { withDefaults } from './defaults.ts';
import { flatLiquidProblems } from './expected.ts';
import { text } from './strings.ts';

export type Edit = (activity: Activity) => Activity;
/** What the editor shows beside the outline: a page by its id, or the activity's own settings. */
export type Place = number | 'settings' | undefined;

/** All that keeps an activity from being shared. */
export async function allProblems(activity: Activity): Promise<Problem[]> {
  return [...(await problemsOf(activity)), ...flatLiquidProblems(activity)];
}

/** An activity that is being edited. Each edit is stored at once, and can be undone until the app closes. */
export class Draft {
  readonly specs = new Map<string, Specs>();
  history = new UndoHistory();
  place: Place;

  /** The newest step, while further typing in the same box may still join it. */
  private typing: { key: string; after: Activity } | undefined;

  constructor(public activity: Activity) {}

  /** Takes in what another tab or a backup has stored, and loads the settings of the experiments that it names. */
  async load(): Promise<void> {
    const stored = myActivity(this.activity.id);
    const { pages } = stored ?? this.activity;
    const ids = pages.flatMap(({ trials = [] }) => trials.map((trial) => trial.experiment));
    for (const id of new Set(ids.filter(isExperiment)))
      this.specs.set(id, (await manifestOf(id).load()).specs);
    if (!stored || stored.revision <= this.activity.revision) return;
    // Undoing one of this tab's steps would also throw away the other's changes.
    [this.activity, this.history, this.typing] = [stored, new UndoHistory(), undefined];
  }

  /** Edits in a row that have the same `typingKey` are undone together. It throws a message for the user. */
  edit(change: Edit, typingKey?: string): void {
    const { activity: before, place } = this;
    const after = withDefaults(before, change(before), this.specs);
    // The store could not read such an activity back.
    if (!v.is(ActivitySchema, after)) throw new TranslatedError(() => text().cannotStore);
    if (canonicalJson(after) === canonicalJson(before)) return;
    this.store(after);
    const key = `${place} ${typingKey}`;
    if (typingKey && this.typing?.key === key) {
      this.typing.after = after;
      return;
    }
    const step = (this.typing = { key, after });
    const restore = (activity: Activity): void => {
      this.typing = undefined;
      this.place = place;
      // Students' answers are stored under a page's id, so an id is not given out twice.
      this.store({ ...activity, nextPageId: this.activity.nextPageId });
    };
    this.history.add({
      name: () => text().change,
      undo: () => restore(before),
      redo: () => restore(step.after),
    });
  }

  private store(activity: Activity): void {
    this.activity = { ...activity, revision: saveActivity(activity).revision };
  }
}
