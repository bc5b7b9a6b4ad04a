/** Turns a stream of measured pitches into notes that move only when the player means them to. */
import type { Pitch } from './note-finder.ts';

/**
 * A note needs `steady` readings in a row within `band` of each other, or `moving` of them that glide or
 * waver. Noise gives neither, and a spoken syllable is seldom so steady or so long.
 */
const CONFIRMING = { steady: 3, band: 0.004, moving: 5 };
/** A note outlasts this many readings in which it is not found, as under a drumbeat. */
const MAX_MISSES = 2;
/** A larger change between two readings is another note. This and the bands below are in ln(pitch). */
const LEAP = 0.045;
/** The note moves to the mean of the last `readings` pitches if it is more than `band` away, which vibrato is not. */
const GLIDE = { readings: 3, band: 0.022 };
/**
 * After `fewest` readings with no move, the note moves to the mean of up to `most` readings, if that is
 * more than `firstBand` away the first time, or `band` afterwards. That lets a voice land on a resonance.
 */
const TRIM = { fewest: 7, most: 30, firstBand: 0.001, band: 0.007 };

/** It is the same object for as long as the note sounds. */
export type Note = Pitch;

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

class Track implements Note {
  level = -Infinity;
  /** Readings since it was last found. */
  misses = 0;
  isConfirmed = false;
  /** Logarithms of its latest pitches. */
  private readonly run: number[] = [];
  private logPitch = -Infinity;
  /** Readings since the note last moved. */
  private held = 0;
  private isTrimmed = false;

  get pitch(): number {
    return Math.exp(this.logPitch);
  }

  distanceTo(pitch: number): number {
    return Math.abs(Math.log(pitch) - this.run.at(-1)!);
  }

  add({ pitch, level }: Pitch): void {
    const { run } = this;
    this.level = level;
    this.misses = 0;
    if (run.push(Math.log(pitch)) > TRIM.most) run.shift();
    const latest = run.slice(-CONFIRMING.steady);
    const isSteady = Math.max(...latest) - Math.min(...latest) < CONFIRMING.band;
    this.isConfirmed ||= run.length >= (isSteady ? CONFIRMING.steady : CONFIRMING.moving);
    if (!this.isConfirmed) return;
    this.held++;
    if (this.moveTo(mean(run.slice(-GLIDE.readings)), GLIDE.band)) this.isTrimmed = false;
    if (this.held >= TRIM.fewest) {
      this.moveTo(mean(run.slice(-this.held)), this.isTrimmed ? TRIM.band : TRIM.firstBand);
      this.isTrimmed = true;
    }
  }

  private moveTo(estimate: number, band: number): boolean {
    if (Math.abs(estimate - this.logPitch) <= band) return false;
    this.logPitch = estimate;
    this.held = 0;
    return true;
  }
}

/** Expects about twenty readings a second. */
export class NoteFollower {
  private tracks: Track[] = [];

  /** The notes that are sounding, strongest first. */
  follow(pitches: readonly Pitch[]): Note[] {
    const { tracks } = this;
    for (const track of tracks) track.misses++;
    for (const found of pitches) {
      const known = tracks.find((each) => each.misses > 0 && each.distanceTo(found.pitch) < LEAP);
      const track = known ?? new Track();
      if (!known) tracks.push(track);
      track.add(found);
    }
    this.tracks = tracks.filter((track) => track.misses <= (track.isConfirmed ? MAX_MISSES : 0));
    return this.tracks.filter((track) => track.isConfirmed).sort((a, b) => b.level - a.level);
  }
}
