import type { Lesson } from '../../core/lesson.ts';
import { LESSONS } from '../lessons/lessons.ts';
import type { Activity } from './activity.ts';
import { lessonOf } from './lesson-of.ts';
import { receivedActivity } from './received.ts';
import { myActivity } from './store.ts';

/** The teacher's own comes before a received one, since that may lack the key. */
export function findActivity(id: string): Activity | undefined {
  return myActivity(id) ?? receivedActivity(id);
}

/** A built-in lesson, or an activity that is on this device. */
export function findLesson(key: string): Lesson | undefined {
  const builtIn = LESSONS.find((lesson) => lesson.key === key);
  const activity = builtIn ? undefined : findActivity(key);
  return activity ? lessonOf(activity) : builtIn;
}

/** The activity as the students on this device have it. */
export function receivedLesson(key: string): Lesson | undefined {
  const activity = receivedActivity(key);
  return activity && lessonOf(activity);
}
