/**
 * The activities that have come from a teacher. The device keeps them for everyone who uses it. A student
 * who opens one also gets it in a list of their own, so that their backup holds it.
 */
import { StoredList } from '../../platform/stored-list.ts';
import { currentStudent, perStudent, studentKey } from '../../platform/student.ts';
import { ActivitySchema, type Activity } from './activity.ts';

export const RECEIVED_KEY = 'minamo.received';

export const deviceList: StoredList<Activity> = new StoredList(RECEIVED_KEY, 1, ActivitySchema);
const listOf = perStudent(
  (student) => new StoredList<Activity>(studentKey(RECEIVED_KEY, student), 1, ActivitySchema),
);

/** The latest revision of each. The one that was received last comes first. */
export function receivedActivities(): Activity[] {
  const latest = new Map<string, Activity>();
  for (const list of [deviceList, listOf()]) {
    list.reload();
    for (const activity of list.items)
      if (activity.revision > (latest.get(activity.id)?.revision ?? 0))
        latest.set(activity.id, activity);
  }
  return [...latest.values()];
}

export function receivedActivity(id: string): Activity | undefined {
  return receivedActivities().find((each) => each.id === id);
}

function put(list: StoredList<Activity>, activity: Activity): void {
  list.change((all) => [activity, ...all.filter(({ id }) => id !== activity.id)]);
}

/** Keeps it, unless a later revision is here. Returns the one that is kept. */
export function keepReceived(activity: Activity): Activity {
  const before = receivedActivity(activity.id);
  const kept = before && before.revision > activity.revision ? before : activity;
  put(deviceList, kept);
  return kept;
}

export function keepForStudent(id: string, student: string = currentStudent()): void {
  const activity = receivedActivity(id);
  const list = listOf(student);
  if (activity && !list.items.includes(activity)) put(list, activity);
}

/** The notebook keeps the work, and other students who have opened it keep their copies. */
export function removeReceived(id: string): void {
  for (const list of [deviceList, listOf()])
    list.change((all) => all.filter((each) => each.id !== id));
}
