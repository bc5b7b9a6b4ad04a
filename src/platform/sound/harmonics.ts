/**
 * Groups the peaks of a spectrum into notes. From the lowest up, each peak that is not yet explained
 * starts a note, which takes its harmonics. A note is put below its lowest peak only if an unbroken
 * series of harmonics shows that its fundamental is missing, so a chord gives no common bass.
 */
import type { Peak } from './peaks.ts';

/** A mean square, −60 dBFS. Anything quieter is background noise, or the microphone's own hum. */
const SILENCE = 1e-6;
/** Shares of a frequency by which a harmonic may be out of tune. Those of a string are slightly sharp. */
const TOLERANCE = { loose: 0.006, exact: 0.0003 };
/** A fundamental with less than this share of its note's power counts as missing. */
const WEAKEST_FUNDAMENTAL = 0.005;
/** The lowest peak of a note may be up to this harmonic. */
const HIGHEST_FIRST_HARMONIC = 6;
/** The least evidence for a note, in dB summed over its peaks. */
const MIN_EVIDENCE = 9;
/** A harmonic with less than this share of the power, or less evidence, shows no missing fundamental. */
const FAINT = 0.002;
const CLEAR_EVIDENCE = 7;

export interface HarmonicGroup {
  /** The fundamental, in Hz. */
  readonly pitch: number;
  /** As for a peak. */
  readonly power: number;
  readonly time: number;
}

/** A peak, and its number in a series in which the fundamental is 1. */
interface Harmonic {
  readonly number: number;
  readonly peak: Peak;
}

function sum(series: readonly Harmonic[], of: (peak: Peak, number: number) => number): number {
  return series.reduce((total, { peak, number }) => total + of(peak, number), 0);
}

const powerOf = (series: readonly Harmonic[]): number => sum(series, (peak) => peak.power);

function loudestOf(series: readonly Harmonic[]): Harmonic {
  return series.reduce((a, b) => (b.peak.power > a.peak.power ? b : a));
}

function powerAt(series: readonly Harmonic[], number: number): number {
  return series.find((harmonic) => harmonic.number === number)?.peak.power ?? 0;
}

/** The mean of the fundamentals that the harmonics imply, weighted by their precision and strength. */
function pitchOf(series: readonly Harmonic[]): number {
  const weight = (peak: Peak, number: number): number => (peak.power * number) / peak.error;
  return (
    sum(series, (peak, number) => (weight(peak, number) * peak.frequency) / number) /
    sum(series, weight)
  );
}

function fits({ peak, number }: Harmonic, other: Harmonic, tolerance: number): boolean {
  const ratio = number / other.number;
  const allowed = tolerance * peak.frequency + peak.error + ratio * other.peak.error;
  return Math.abs(peak.frequency - ratio * other.peak.frequency) < allowed;
}

/** The harmonics among `peaks`, supposing that the first of them is harmonic number `first`. */
function seriesFrom([lowest, ...peaks]: readonly Peak[], first: number): Harmonic[] {
  const series = [{ number: first, peak: lowest }];
  for (const peak of peaks) {
    const pitch = pitchOf(series);
    const last = series.at(-1)!;
    const harmonic = { number: Math.round(peak.frequency / pitch), peak };
    if (harmonic.number === last.number) continue;
    const isInTune = Math.abs(peak.frequency / (harmonic.number * pitch) - 1) < TOLERANCE.loose;
    if (isInTune || fits(harmonic, last, TOLERANCE.loose)) series.push(harmonic);
  }
  return series;
}

/** Whether a high peak, with its own harmonics, is too loud to be a harmonic: it is then a melody above a bass. */
function standsOut(series: readonly Harmonic[], number: number, power: number): boolean {
  const lower = series.filter((harmonic) => harmonic.number < number);
  const own = series.filter((harmonic) => harmonic.number % number === 0);
  const near = Math.max(...[-2, -1, 1].map((step) => powerAt(series, number + step)));
  return number > 3 && powerOf(own) > 0.1 * powerOf(lower) && power > 25 * near;
}

/** Leaves out the peaks that stand out, and their own harmonics. */
function withoutMelody(series: readonly Harmonic[]): readonly Harmonic[] {
  const melody = series.slice(1).find(({ number, peak }) => standsOut(series, number, peak.power));
  return melody ? withoutMelody(series.filter(({ number }) => number % melody.number)) : series;
}

/**
 * Whether a series with no clear fundamental is one note. A major chord is close to harmonics 4, 5 and 6,
 * but it is slightly out of tune with them, and it has harmonic 8 with no harmonic 7. A short
 * series must also have no other loud peak of `peaks` among its own.
 */
function lacksOnlyFundamental(series: readonly Harmonic[], peaks: readonly Peak[]): boolean {
  const run = series.filter(({ number }, index) => number === series[0].number + index);
  const loudest = loudestOf(run);
  const power = powerOf(series);
  const isClear = ({ peak }: Harmonic): boolean =>
    peak.power > FAINT * power && peak.evidence > CLEAR_EVIDENCE;
  if (run.filter(isClear).length < 3) return false;
  const end = run.at(-1)!.number;
  if (end >= 7 && run.length >= 5) return true;
  // Harmonics 3 to 5, or 4 to 6, are a major chord in exact tune.
  if (run.length === 3 && (end === 5 || end === 6)) return false;
  const among = peaks.filter(({ frequency }) => frequency <= run.at(-1)!.peak.frequency);
  if (among.reduce((total, peak) => total + peak.power, 0) > 1.05 * powerOf(run)) return false;
  const afterGap = powerAt(series, end + 2) + powerAt(series, end + 3);
  return (
    afterGap < FAINT * power && run.every((harmonic) => fits(harmonic, loudest, TOLERANCE.exact))
  );
}

/** The note that the first of `peaks` belongs to, if any. */
function noteFrom(
  peaks: readonly Peak[],
  unexplained: readonly Peak[],
  lowest: number,
): readonly Harmonic[] | undefined {
  const { frequency, power } = peaks[0];
  for (let first = 2; first <= HIGHEST_FIRST_HARMONIC && frequency / first > lowest; first++) {
    const series = seriesFrom(unexplained, first);
    if (lacksOnlyFundamental(series, unexplained)) return series;
  }
  const series = withoutMelody(seriesFrom(peaks, 1));
  const isClear = power > Math.max(SILENCE, WEAKEST_FUNDAMENTAL * powerOf(series));
  return isClear || lacksOnlyFundamental(series, unexplained) ? series : undefined;
}

/** Whether a peak may be a stray piece of one of this note's harmonics, scattered by a vibrato or merged with another note's. */
function isScatteredFrom(series: readonly Harmonic[], { frequency, error, power }: Peak): boolean {
  const ratio = frequency / pitchOf(series);
  const number = Math.round(ratio);
  const near = Math.max(...[-2, -1, 0, 1].map((step) => powerAt(series, number + step)));
  if (Math.abs(ratio / number - 1) < 0.07 && power < powerAt(series, number)) return true;
  // A melody's note may be hidden among the harmonics, and its own harmonics are then more exact than the note's.
  const loudest = loudestOf(series);
  const above = frequency / loudest.peak.frequency;
  const isAboveLoudest = loudest.number > 1 && Math.abs(above / Math.round(above) - 1) < 0.01;
  if (isAboveLoudest && power < loudest.peak.power) return true;
  return number > 1 && Math.abs(ratio / number - 1) < 0.025 + error / frequency && power < 4 * near;
}

/** `peaks` are sorted by frequency. No missing fundamental is put below `lowest` Hz. */
export function groupHarmonics(peaks: readonly Peak[], lowest: number): HarmonicGroup[] {
  const notes: (readonly Harmonic[])[] = [];
  const groups: HarmonicGroup[] = [];
  const explained = new Set<Peak>();
  peaks.forEach((first, index) => {
    if (explained.has(first) || notes.some((note) => isScatteredFrom(note, first))) return;
    // The lower shoulder of a louder peak is no note of its own.
    const next = peaks.at(index + 1);
    if (next && next.frequency < 1.07 * first.frequency && next.power > 2 * first.power) return;
    const rest = peaks.slice(index);
    const series = noteFrom(
      rest,
      rest.filter((peak) => !explained.has(peak)),
      lowest,
    );
    const own = series?.filter(({ peak }) => !explained.has(peak)) ?? [];
    const power = powerOf(own);
    const evidence = sum(own, (peak) => peak.evidence);
    if (!series || power < SILENCE || evidence < MIN_EVIDENCE) return;
    for (const { peak } of own) explained.add(peak);
    notes.push(series);
    const time = sum(own, (peak) => peak.evidence * peak.time) / evidence;
    // The notes of a chord share harmonics, and a lower note has already taken those.
    const shared = Math.min((powerOf(series) - power) / 2, 3 * power);
    groups.push({ pitch: pitchOf(own), power: power + shared, time });
  });
  return groups.sort((a, b) => b.power - a.power);
}
