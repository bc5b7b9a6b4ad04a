/**
 * What data cannot hold, a copy takes from the built-in lesson that it names as its `source`: each group's
 * secret, the expected values, cells that a function works out, and conclusions. A trial, a choice or a
 * table gets these only while it is the same as in that lesson, so an edit cannot leave a wrong key.
 */
import { canonicalJson } from '../../core/canonical-json.ts';
import type { Lesson, Page, TableDefinition, Trial } from '../../core/lesson.ts';
import type { Values } from '../../core/settings.ts';
import { inLanguage, LANGUAGES } from '../../core/text.ts';
import { LESSONS } from '../lessons/lessons.ts';
import { pagesFilling, type Activity, type ActivityPage, type ActivityTrial } from './activity.ts';

/** Every secret is given to one of these groups. */
const GROUPS = ['1', '2', '3', '4', '5', '6', '7', '8'];

export function sourceOf({ source }: Activity): Lesson | undefined {
  return LESSONS.find(({ number }) => number === source);
}

const publicSettings = new Map<string, Values[]>();

/** For each trial of a page: its settings, without any that is secret or that differs between groups. */
export function publicSettingsOf(lesson: Lesson, id: number): Values[] {
  const key = `${lesson.key} ${id}`;
  if (!publicSettings.has(key)) {
    const [first, ...others] = (lesson.secret ? GROUPS : ['']).map((group) => {
      const { trials = [] } = lesson.pages(group).find((page) => page.id === id) ?? {};
      return trials.map((trial) => trial.settings());
    });
    const shared = first.map((settings, i) =>
      Object.entries(settings).filter(
        ([name, value]) =>
          !lesson.secret?.includes(name) && others.every((other) => other[i][name] === value),
      ),
    );
    publicSettings.set(key, shared.map(Object.fromEntries));
  }
  return publicSettings.get(key)!;
}

/** Whether the page's right choice depends on the group. */
export function isRightByGroup(lesson: Lesson, id: number): boolean {
  const rights = GROUPS.map((group) => lesson.pages(group).find((page) => page.id === id)?.right);
  return new Set(rights).size > 1;
}

/** The source's page, for this group. A copy's pages keep their ids. */
export function sourcePage(activity: Activity, id: number, group: string): Page | undefined {
  return sourceOf(activity)
    ?.pages(group)
    .find((page) => page.id === id);
}

/** The source's trial that has the same set-up, for this group. */
export function sourceTrial(
  activity: Activity,
  { id }: ActivityPage,
  trial: ActivityTrial,
  group: string = '',
): Trial | undefined {
  const setUpOf = (each: Trial | ActivityTrial, settings: Values): string =>
    canonicalJson([each.experiment, settings, each.history ?? [], each.startAt ?? 0]);
  const wanted = setUpOf(trial, trial.settings);
  return sourcePage(activity, id, group)?.trials?.find(
    (each, i) => setUpOf(each, publicSettingsOf(sourceOf(activity)!, id)[i]) === wanted,
  );
}

/** The group's right choice, where the group decides it and the choices are those of the source. */
export function rightOfGroup(
  activity: Activity,
  { id, choices }: ActivityPage,
  group: string,
): number | undefined {
  const source = sourceOf(activity);
  if (!choices || !source?.secret || !isRightByGroup(source, id)) return undefined;
  // A device writes a number with its own decimal mark.
  const plain = (words: unknown): string => JSON.stringify(words).replaceAll(',', '.');
  return LANGUAGES.map((code) => inLanguage(code, () => sourcePage(activity, id, group)!)).find(
    (page) => plain(page.choices) === plain(choices),
  )?.right;
}

/** The source's table, while this one plots the same columns from trials of the source. */
export function sourceTable(activity: Activity, id: string): TableDefinition | undefined {
  const { graph } = activity.tables.find((table) => table.id === id)!;
  const original = sourceOf(activity)?.tables()[id];
  const isSame =
    original?.graph.x === graph.x &&
    original.graph.y === graph.y &&
    pagesFilling(activity, id).every((page) =>
      page.trials?.every((trial) => sourceTrial(activity, page, trial)),
    );
  return isSame ? original : undefined;
}
