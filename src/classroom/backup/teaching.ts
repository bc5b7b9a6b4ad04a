/** The teacher's part of a backup: the classes, and the teacher's own activities. */
import * as v from 'valibot';
import { canonicalJson } from '../../core/canonical-json.ts';
import type { Notifier } from '../../core/lab-api.ts';
import type { LazyText } from '../../core/text.ts';
import { ActivitySchema, LIMITS, newActivityId, type Activity } from '../activities/activity.ts';
import { activityList, myActivities, myActivity, restoreActivity } from '../activities/store.ts';
import { readEntry } from '../classes/entries.ts';
import { openClasses } from '../classes/store.ts';
import type { Teaching } from './format.ts';
import { text } from './strings.ts';

export interface RestoredTeaching {
  /** How many were added, or added to. */
  readonly classes: number;
  readonly activities: number;
}

export async function teachingOf(lab: Notifier): Promise<Teaching & { isComplete: boolean }> {
  const { entries, isComplete } = await (await openClasses(lab)).everything();
  return {
    activities: [...myActivities(), ...activityList.unreadable],
    classes: entries,
    isComplete,
  };
}

const contentOf = (activity: Activity): string =>
  canonicalJson({ ...activity, id: '', revision: 0 });

/** Where two versions of an activity differ, the later keeps the id, and the other is kept as a copy. */
function mergeActivity(given: Activity): boolean {
  const here = myActivity(given.id);
  if (!here || contentOf(here) === contentOf(given)) return restoreActivity(given);
  const other = given.revision > here.revision ? here : given;
  const title = text().otherVersion(other.title).slice(0, LIMITS.title);
  const copy = { ...other, id: newActivityId(), title };
  const isKept = myActivities().some((each) => contentOf(each) === contentOf(copy));
  if (!isKept) restoreActivity(copy);
  return restoreActivity(given) || !isKept;
}

/** It adds what is missing here, and adds to `faults` what it leaves out. */
export async function restoreTeaching(
  lab: Notifier,
  given: Teaching,
  faults: LazyText[],
): Promise<RestoredTeaching> {
  const parsed = given.activities.map((each) => v.safeParse(ActivitySchema, each));
  const activities = parsed.flatMap(({ success, output }) => (success ? [output] : []));
  const entries = given.classes.flatMap((each) => readEntry(each) ?? []);
  // Each goes to the head of the list, so the last goes first.
  const addedActivities = activities.toReversed().filter(mergeActivity);
  const store = await openClasses(lab);
  const { added, differing } = await store.merge(entries);

  const report = (
    count: number,
    fault: 'activitiesLeftOut' | 'entriesLeftOut' | 'differing',
  ): void => {
    if (count > 0) faults.push(() => text()[fault](String(count)));
  };
  report(parsed.length - activities.length, 'activitiesLeftOut');
  report(given.classes.length - entries.length, 'entriesLeftOut');
  report(differing, 'differing');
  if (activityList.isUnsaved) faults.push(() => activityList.problem ?? '');
  return {
    classes: new Set(added.map(({ classId }) => classId)).size,
    activities: addedActivities.length,
  };
}
