/** The teacher's own activities, with their keys. They are apart from received ones, and from every student's lists. */
import * as v from 'valibot';
import { canonicalJson } from '../../core/canonical-json.ts';
import { StoredList } from '../../platform/stored-list.ts';
import { ActivitySchema, type Activity } from './activity.ts';

/** Its `problem` says whether the storage has failed. */
export const activityList: StoredList<Activity> = new StoredList(
  'minamo.activities',
  1,
  ActivitySchema,
);

/** The one that was changed last comes first. Any of them may be an unfinished draft. */
export function myActivities(): readonly Activity[] {
  activityList.reload();
  return activityList.items;
}

export function myActivity(id: string): Activity | undefined {
  return myActivities().find((each) => each.id === id);
}

/** Adds or replaces it. If it differs from the stored one, it gets a higher revision. Returns what was stored. */
export function saveActivity(activity: Activity): Activity {
  const before = myActivity(activity.id);
  if (before && canonicalJson({ ...activity, revision: before.revision }) === canonicalJson(before))
    return before;
  // With a plain count, an edit of a restored backup could seem older than what the students already have.
  const least = before ? Math.max(before.revision + 1, Date.now()) : 1;
  const saved = { ...activity, revision: Math.max(activity.revision, least) };
  // What the schema refuses could not be read back, and would take the place of a draft that can.
  v.assert(ActivitySchema, saved);
  activityList.change((all) => [saved, ...all.filter(({ id }) => id !== saved.id)]);
  return saved;
}

/** For a backup: adds it, unless the same or a later revision is here. Returns whether it did. */
export function restoreActivity(activity: Activity): boolean {
  const isNewer = activity.revision > (myActivity(activity.id)?.revision ?? 0);
  if (isNewer)
    activityList.change((all) => [activity, ...all.filter(({ id }) => id !== activity.id)]);
  return isNewer;
}

/** To undo it, pass the activity to `restoreActivity`. */
export function removeActivity(id: string): void {
  activityList.change((all) => all.filter((each) => each.id !== id));
}
