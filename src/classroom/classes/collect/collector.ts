/** Puts hand-ins into a class, and says what became of each. */
import { canonicalJson } from '../../../core/canonical-json.ts';
import { excerpt } from '../../../core/settings.ts';
import { TranslatedError, type LazyText } from '../../../core/text.ts';
import type { Activity } from '../../activities/activity.ts';
import { problemsOf } from '../../activities/check.ts';
import { findActivity, findLesson } from '../../activities/find.ts';
import { isNewer, readHandIn, type HandIn } from '../../hand-in/hand-in.ts';
import { isGroup } from '../../lessons/group.ts';
import { PacketError } from '../../transfer/packet.ts';
import { lessonOfClass, type ClassRecord } from '../class-record.ts';
import type { ClassStore } from '../store.ts';
import { text } from './strings.ts';

export const MAX_STUDENTS = 2000;
export const MAX_VERSIONS = 200;

export interface Taken {
  readonly kind: 'added' | 'replaced' | 'older' | 'same' | 'removed';
  readonly uid: string;
}

export interface Refused {
  readonly kind: 'refused';
  readonly cause: LazyText;
  /** The name of the file that it came from, or an empty string. */
  readonly source: string;
  /** A hand-in that is in order, and that a class for its own lesson would take. */
  readonly elsewhere?: HandIn;
}

export type Outcome = Taken | Refused;

export function refusal(error: unknown, source: string): Refused {
  // The browser gives a DOMException for a file that it cannot read.
  const cause = (): string =>
    error instanceof DOMException ? text().unreadable : (error as Error).message;
  return { kind: 'refused', cause, source };
}

/** The same work is the same hand-in, whenever and in whatever language it was shown. */
function isSameWork(one: HandIn, other: HandIn): boolean {
  if (one.sequence !== other.sequence) return false;
  const [a, b] = [one, other].map((each) => canonicalJson({ ...each, time: 0, language: '' }));
  return one.time === other.time || a === b;
}

const nameIn = ({ name }: HandIn): string => excerpt(name.trim(), 40) || '?';

/** The activity as this device has it, which is undefined for a built-in lesson. It throws if the lesson cannot be marked here. */
async function activityFor(handIn: HandIn): Promise<Activity | undefined> {
  const activity = findActivity(handIn.lesson);
  const name = nameIn(handIn);
  if (activity && (await problemsOf(activity)).length > 0)
    throw new TranslatedError(() => text().unfinished(name, activity.title));
  if (activity || findLesson(handIn.lesson)) return activity;
  const isNumber = /^\d+$/.test(handIn.lesson);
  throw new TranslatedError(() => (isNumber ? text().noLesson(name) : text().noActivity(name)));
}

export class Collector {
  /** Hand-ins take turns, so that two which arrive together do not begin two classes. */
  private queue: Promise<unknown> = Promise.resolve();

  /** Without a `record`, the first hand-in decides the class. */
  constructor(
    private readonly store: ClassStore,
    public record?: ClassRecord,
  ) {}

  /** Takes a packet's text, or a hand-in that has been read. It never rejects. */
  take(given: string | HandIn, source: string = ''): Promise<Outcome> {
    const outcome = this.queue
      .then(() => this.collect(typeof given === 'string' ? readHandIn(given) : given, source))
      .catch((error: unknown) => refusal(error, source));
    this.queue = outcome;
    return outcome;
  }

  private async collect(given: HandIn, source: string): Promise<Outcome> {
    this.record ??= await this.classFor(given);
    const { record, store } = this;
    const handIn = { ...given, uid: record.uidFor(given) };
    const { uid, group, lesson } = handIn;
    if (lesson !== record.lesson) {
      await activityFor(handIn);
      const title = (): string => findLesson(lesson)?.describe().title ?? '';
      const cause = (): string => text().otherLesson(nameIn(handIn), title());
      return { kind: 'refused', cause, source, elsewhere: given };
    }
    if (group && !isGroup(lessonOfClass(record), group)) throw new PacketError('damaged');
    const versions = record.versionsOf(uid);
    const isSame = versions.some((each) => isSameWork(each, handIn));
    if (!isSame) {
      if (versions.length === 0 ? record.size >= MAX_STUDENTS : versions.length >= MAX_VERSIONS)
        throw new TranslatedError(() => text().full(String(MAX_STUDENTS), String(MAX_VERSIONS)));
      void store.set(record.id, { kind: 'hand-in', handIn });
    }
    if (record.isRemoved(uid)) return { kind: 'removed', uid };
    if (isSame) return { kind: 'same', uid };
    if (versions.length === 0) return { kind: 'added', uid };
    return { kind: isNewer(handIn, versions[0]) ? 'replaced' : 'older', uid };
  }

  /** The latest class in which this student has handed this lesson in, or else a new one. */
  private async classFor(handIn: HandIn): Promise<ClassRecord> {
    const { store } = this;
    for (const record of store.all) {
      if (record.deleted || record.lesson !== handIn.lesson) continue;
      await store.open(record.id);
      // On a shared device, another class's student may have the same id.
      const versions = record.versionsOf(record.uidFor(handIn));
      if (versions.some(({ name }) => name === handIn.name)) return record;
    }
    return store.create(handIn.lesson, await activityFor(handIn));
  }
}
