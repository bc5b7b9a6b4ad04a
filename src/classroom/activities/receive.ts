/** Takes in whatever a teacher hands out: an activity, a link or a lesson's code. */
import type { LabApi } from '../../core/lab-api.ts';
import { splitFragment } from '../../core/link.ts';
import type { Lesson } from '../../core/lesson.ts';
import { TranslatedError } from '../../core/text.ts';
import { isExperiment } from '../lessons/lessons.ts';
import { findPackets, pack, unpack } from '../transfer/packet.ts';
import { forStudents, type Activity } from './activity.ts';
import { readActivity } from './check.ts';
import { lessonOf } from './lesson-of.ts';
import { deviceList, keepReceived, receivedActivity } from './received.ts';
import { text } from './strings.ts';

/** What students are sent. It throws a `PacketError` if that is too large. */
export function packActivity(activity: Activity): string {
  return pack('activity', forStudents(activity));
}

export function fragmentWith(packet: string): string {
  return `#/activity?data=${packet}`;
}

export function holdsPacket(message: string): boolean {
  return findPackets(message).length > 0;
}

/**
 * The fragment of a link to a lesson, an activity or a set-up. The link's host is ignored, since the class
 * may reach the app at another address than the teacher does.
 */
export function fragmentIn(message: string): string | undefined {
  const [fragment] = /#\/\S*/.exec(message) ?? [];
  const { experiment } = splitFragment(fragment ?? '');
  return ['lesson', 'activity'].includes(experiment) || isExperiment(experiment)
    ? fragment
    : undefined;
}

/** An activity that was received earlier. It is checked again, since a backup or another release may have stored it. */
export async function openReceived(id: string): Promise<Lesson> {
  const activity = receivedActivity(id);
  if (!activity) throw new TranslatedError(() => text().notReceived);
  return lessonOf(await readActivity(activity));
}

export interface Receipt {
  readonly lesson: Lesson;
  /** Shows what the student should know about it. Call it once the lesson has opened, since that clears notices. */
  readonly announce: (lab: LabApi) => void;
}

/** Keeps the first activity in a message, or rejects with the cause for the user. */
export async function receiveActivity(message: string): Promise<Receipt> {
  const activity = await readActivity(unpack('activity', message));
  const isOutdated = keepReceived(activity) !== activity;
  return {
    lesson: isOutdated ? await openReceived(activity.id) : lessonOf(activity),
    announce(lab) {
      if (isOutdated) lab.notify(() => text().keptNewer);
      if (deviceList.isUnsaved) lab.notify(() => text().notKept);
    },
  };
}
