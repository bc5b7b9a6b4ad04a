import { NoteFinder } from '../../src/platform/sound/note-finder.ts';
import { NoteFollower } from '../../src/platform/sound/note-follower.ts';
import { join } from './sounds.js';

/** Samples that an AnalyserNode keeps. */
export const MEMORY = 32768;

/** Calls `read` with the reading of every 50 ms of a sound, as the app would hear it, and lists the results. */
export function listenTo(sound, rate, read) {
  const finder = new NoteFinder(rate, MEMORY);
  const follower = new NoteFollower();
  const padded = join(new Float32Array(finder.length), sound);
  return Array.from({ length: Math.floor((20 * sound.length) / rate) }, (_, i) => {
    const start = ((i + 1) * rate) / 20;
    const { notes, level } = finder.find(padded.subarray(start, start + finder.length));
    return read({ notes: follower.follow(notes), level, elapsed: 0.05 });
  });
}

/** The pitches of the notes in each reading. */
export const pitchesIn = (sound, rate) =>
  listenTo(sound, rate, ({ notes }) => notes.map(({ pitch }) => pitch));
