/** What the atlas says of its entries, on screen and on paper. */
import { html, nothing, type TemplateResult } from 'lit';
import { formatNumber, formatSigned } from '../../../core/numbers.ts';
import { text as audioText } from '../../../kits/liquid/audio/strings.ts';
import type { Atlas, AtlasEntry, Waking } from '../../../physics/cell/atlas.ts';
import { nearestNote } from '../../../platform/sound/notes.ts';
import { text as uiText } from '../../../ui/strings.ts';
import { listOf } from '../list.ts';
import { text } from './strings.ts';

/** The list of symmetries goes at least this far, whether or not the dish has them. */
const USUAL_SYMMETRIES = 12;
/** Hz: a lower frequency is not heard as a note. */
const LOWEST_NOTE = 20;

export const hertz = (frequency: number): string => formatNumber(frequency, 4);

const join = (sentences: readonly (string | false | undefined)[]): string =>
  sentences.filter(Boolean).join(uiText().betweenSentences);

export function figureName({ diameters }: Pick<Waking, 'diameters'>): string {
  return diameters === 0 ? text().rings : text().petals(String(2 * diameters));
}

/** The nearest note, and the hundredths of a semitone by which the frequency is above it. */
export function noteOf(frequency: number): string {
  if (frequency < LOWEST_NOTE) return text().inaudible;
  const { step, octave } = nearestNote(frequency);
  const cents = Math.round(1200 * Math.log2(frequency / 440) - 100 * (12 * octave + step - 57));
  const name = audioText().noteName(step, octave);
  return cents === 0 ? name : text().note(name, (cents > 0 ? '+' : '') + formatSigned(cents, 2));
}

/** The note alone, for the screen, which has no key to explain cents. */
export function nearNote(frequency: number): string {
  if (frequency < LOWEST_NOTE) return text().inaudible;
  const { step, octave } = nearestNote(frequency);
  return text().near(audioText().noteName(step, octave));
}

/** The lines under an entry's picture. On paper they also give its exact note and its range. */
export function caption(entry: AtlasEntry, isOnPaper: boolean = false): TemplateResult {
  const { frequency, from, to, onset, rival, isMixed } = entry;
  const doubt = rival ? text().closeRival : isMixed && text().mixed;
  const lines = isOnPaper
    ? [noteOf(frequency), text().onset(formatNumber(onset)), `${hertz(from)}–${hertz(to)} Hz`]
    : [nearNote(frequency), text().onset(formatNumber(onset)), text().onsetAt(hertz(frequency))];
  return html`<b>${figureName(entry)}</b>
    <span class="hertz">${hertz(frequency)} Hz</span>
    ${lines.map((line) => html`<span>${line}</span> `)} ${doubt ? html`<em>${doubt}</em>` : nothing}`;
}

function symmetryMeans(diameters: number): string {
  return diameters === 0
    ? text().ringsMean
    : text().foldMeans(String(diameters), String(2 * diameters));
}

/** `present` is the frequency of the shaking, in Hz. */
export function describeEntry(entry: AtlasEntry, present: number): string {
  const { frequency, from, to, diameters, rival, isMixed } = entry;
  return join([
    present !== frequency && text().elsewhere(hertz(present), hertz(frequency)),
    text().growsFirst(hertz(from), hertz(to), figureName(entry)),
    symmetryMeans(diameters),
    rival && text().rivalIs(figureName(rival), formatNumber(rival.onset), hertz(rival.frequency)),
    isMixed && text().isMixed,
  ]);
}

function symmetryName(diameters: number): string {
  return diameters === 0 ? text().rings : text().fold(String(diameters), String(2 * diameters));
}

/** The names of the symmetries that can be asked for. Each has its number of nodal diameters as its index. */
export function symmetriesOf({ entries, nearMisses }: Atlas): string[] {
  const orders = [...entries, ...nearMisses].map(({ diameters }) => diameters);
  return Array.from({ length: Math.max(USUAL_SYMMETRIES, ...orders) + 1 }, (_, m) =>
    symmetryName(m),
  );
}

/** Where a symmetry grows first, or else what comes nearest to it. */
export function describeSymmetry({ entries, nearMisses, to }: Atlas, diameters: number): string {
  const own = entries.filter((entry) => entry.diameters === diameters);
  if (own.length > 0) {
    const list = own.map(({ frequency }) => `${hertz(frequency)} Hz`);
    return join([symmetryMeans(diameters), text().foundAt(listOf(list, 'disjunction'))]);
  }
  const miss = nearMisses.find((each) => each.diameters === diameters);
  const gap = (entry: AtlasEntry): number => Math.abs(entry.diameters - diameters);
  const nearest = entries.toSorted((a, b) => gap(a) - gap(b)).at(0);
  return join([
    text().neverFirst(figureName({ diameters }), hertz(to)),
    miss &&
      text().nearMiss(
        hertz(miss.frequency),
        formatNumber(miss.onset),
        figureName(miss.winner),
        formatNumber(miss.winner.onset),
      ),
    nearest && text().nearest(figureName(nearest), hertz(nearest.frequency)),
  ]);
}
