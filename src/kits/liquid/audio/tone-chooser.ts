/** Chooses which notes of a sound become the tones of the shaking, and how strong each is. */
import type { Note } from '../../../platform/sound/note-follower.ts';
import { octavesInto, type FrequencyRange } from '../../../platform/sound/notes.ts';
import { Loudness } from './loudness.ts';

/** s for which a tone waits for another note while other notes sound. Then it is turned off. */
const RELEASE = 0.3;
/** s for which a note sounds alone before it becomes the first tone. A rest in a melody is shorter. */
const ALONE = 1;
/** s for which a note is still named, so that the words do not flicker in a breath. */
const NAME_HOLD = 1;
/** A note with no tone replaces the weakest one once it has been this many dB louder for this many s. */
const TAKEOVER = { margin: 1.5, seconds: 0.2 };
/** Two notes that would be shaken within this share of one frequency get one tone. */
const UNISON = 0.02;

export interface FoldedNote {
  /** Hz, as it was played. */
  readonly pitch: number;
  /** The octaves by which it is raised. It is negative for a note that is lowered. */
  readonly octaves: number;
  /** Hz, as it is shaken. */
  readonly frequency: number;
}

export interface ChosenTone {
  /** Its note, while that sounds and for a moment after. */
  readonly note: FoldedNote | undefined;
  readonly isSounding: boolean;
  /** Of the threshold. */
  readonly multiple: number;
}

function fold(pitch: number, range: FrequencyRange, earlier?: FoldedNote): FoldedNote {
  const octaves = octavesInto(range, pitch, earlier?.octaves);
  return { pitch, octaves, frequency: pitch * 2 ** octaves };
}

class Slot {
  note: Note | undefined;
  /** Its present or latest note. */
  folded: FoldedNote | undefined;
  /** s since it last had a note. */
  silentFor = 0;
  readonly loudness = new Loudness();

  /** In octaves. A slot that has had no note is further than any that has. */
  distanceTo({ pitch }: Note): number {
    return this.folded ? Math.abs(Math.log2(pitch / this.folded.pitch)) : 100;
  }
}

/** A note keeps its tone for as long as it sounds, and a melody's next note takes the tone of its last. */
export class ToneChooser {
  private slots: Slot[];
  /** s */
  private aloneFor = 0;
  private outdoneFor = 0;

  constructor(count: number) {
    this.slots = Array.from({ length: count }, () => new Slot());
  }

  /** `notes` come strongest first. `gain` is added to every level. Both are in dB, and `elapsed` is in s. */
  choose(
    { notes, level, elapsed }: { notes: readonly Note[]; level: number; elapsed: number },
    range: FrequencyRange,
    gain: number = 0,
  ): ChosenTone[] {
    for (const slot of this.slots) {
      if (slot.note && !notes.includes(slot.note)) slot.note = undefined;
      slot.silentFor = slot.note ? 0 : slot.silentFor + elapsed;
    }
    this.assign(notes, range, elapsed);
    if (notes.length > 0) {
      this.slots = this.slots.map((slot) => (slot.silentFor > RELEASE ? new Slot() : slot));
    }
    this.promoteLoneNote(elapsed);

    return this.slots.map((slot, index) => {
      const { note, loudness } = slot;
      if (note) slot.folded = fold(note.pitch, range, slot.folded);
      // A sound with no note in it shakes the first tone, at the frequency that it has.
      const unpitched = index === 0 && notes.length === 0 ? level : -Infinity;
      return {
        note: slot.silentFor < NAME_HOLD ? slot.folded : undefined,
        isSounding: note !== undefined,
        multiple: loudness.update((note?.level ?? unpitched) + gain, note !== undefined, elapsed),
      };
    });
  }

  private assign(notes: readonly Note[], range: FrequencyRange, elapsed: number): void {
    const { slots } = this;
    const shakenAt = (note: Note): number => fold(note.pitch, range).frequency;
    let isOutdone = false;
    for (const note of notes) {
      const inUnison = (slot: Slot): boolean =>
        slot.note !== undefined && Math.abs(shakenAt(slot.note) / shakenAt(note) - 1) < UNISON;
      if (slots.some(inUnison)) continue;
      const free = slots.filter((slot) => !slot.note);
      if (notes.length > 1 || free.length < slots.length) {
        free.sort((a, b) => a.distanceTo(note) - b.distanceTo(note));
      }
      const slot = free.at(0) ?? slots.reduce((a, b) => (b.note!.level < a.note!.level ? b : a));
      if (slot.note) {
        if (note.level < slot.note.level + TAKEOVER.margin) continue;
        isOutdone = true;
        if (this.outdoneFor < TAKEOVER.seconds) continue;
      }
      slot.note = note;
      slot.silentFor = 0;
    }
    this.outdoneFor = isOutdone ? this.outdoneFor + elapsed : 0;
  }

  private promoteLoneNote(elapsed: number): void {
    const sounding = this.slots.filter((slot) => slot.note);
    this.aloneFor = sounding.length === 1 ? this.aloneFor + elapsed : 0;
    if (this.aloneFor < ALONE) return;
    this.slots = [...sounding, ...this.slots.filter((slot) => !slot.note)];
  }
}
