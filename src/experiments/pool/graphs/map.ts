/** Which pattern has formed at which frequency, beside what was seen in the laboratory. */
import { html, nothing, svg, type TemplateResult } from 'lit';
import { formatNumber } from '../../../core/numbers.ts';
import type { Values } from '../../../core/settings.ts';
import { language } from '../../../core/text.ts';
import { clamp, toDigits } from '../../../physics/numerics/scalar.ts';
import { FOLDS, type Fold } from '../../../physics/spectral/symmetry.ts';
import { card, swatch } from '../../../ui/graph-card.ts';
import { keepUnits } from '../../../ui/keep-units.ts';
import { markerPath } from '../../../ui/plot-looks.ts';
import { undoButtons } from '../../../kits/undo/buttons.ts';
import { historyOf, type UndoHistory } from '../../../kits/undo/history.ts';
import { mapKey, type PatternRecord } from '../pattern-log.ts';
import type { PatternMonitor } from '../pattern-monitor.ts';
import { UNBIASED_SETTINGS, LABORATORY_OIL } from '../scenes.ts';
import { mapName } from './map-list.ts';
import { text } from './strings.ts';

/** Hz, from Binks and van de Water (1997). Between 36 and 41 Hz they saw neither pattern alone. */
const PUBLISHED = [
  { fold: 4, from: 41, to: 50 },
  { fold: 6, from: 30, to: 36 },
  { fold: 8, from: 28, to: 30 },
] as const;
/** Hz. The axis widens to take in whatever lies outside. */
const DEFAULT_RANGE = [22, 50];
const TICKS = {
  near: [15, 20, 25, 30, 35, 40, 45, 50, 60, 70],
  far: [5, 10, 20, 30, 50, 100, 200, 400],
};
/** From the bottom. */
const ROWS: readonly Fold[] = [0, ...FOLDS];
/** In the picture's own units. */
const PLOT = { left: 46, width: 284, row: 17, under: 20 };
const HEIGHT = ROWS.length * PLOT.row;
const WIDTH = PLOT.left + PLOT.width + 10;
/** For a pattern that grew from noise, and for one that grew from other waves. */
const MARKERS = { fresh: 'circle', carried: 'triangle' } as const;
/** The most records that the note reads out. */
const LISTED = 12;

const history = (): UndoHistory => historyOf('pool');
const stepName = (): string => text().clearing;

function describeRecords(records: readonly PatternRecord[]): string {
  const latest = records.slice(-LISTED).sort((a, b) => a.frequency - b.frequency);
  const each = latest.map(({ frequency, fold }) =>
    text().record(formatNumber(frequency, 4), rowName(fold)),
  );
  return text().found(new Intl.ListFormat(language, { style: 'narrow' }).format(new Set(each)));
}

function mark(origin: keyof typeof MARKERS, x: number, y: number): TemplateResult {
  return svg`<path class="mark ${origin}" d=${markerPath(MARKERS[origin], x, y, 4)} />`;
}

function keyEntry(origin: keyof typeof MARKERS): TemplateResult {
  const marker = swatch({ ink: 'accent', style: 'marks', marker: MARKERS[origin] });
  return html`<span>${marker}${text()[origin]}</span>`;
}

function rowName(fold: Fold): string {
  return fold ? text().fold(String(fold)) : text().none;
}

export function mapCard(
  monitor: PatternMonitor,
  startWith: (changes: Values) => void,
): TemplateResult {
  const { setup } = monitor.model;
  const records = monitor.log.onMapOf(setup);
  const isPublished = mapKey(setup) === mapKey({ ...setup, ...LABORATORY_OIL, ratio: 'single' });
  const shown = [setup.frequency, ...records.map(({ frequency }) => frequency)];
  const low = Math.min(DEFAULT_RANGE[0], 0.94 * Math.min(...shown));
  const high = Math.max(DEFAULT_RANGE[1], 1.06 * Math.max(...shown));
  const across = (frequency: number): number =>
    PLOT.left + (PLOT.width * Math.log(frequency / low)) / Math.log(high / low);
  const up = (fold: Fold): number => HEIGHT - (ROWS.indexOf(fold) + 0.5) * PLOT.row;
  const ticks = (high / low < 4 ? TICKS.near : TICKS.far).filter(
    (tick) => tick >= low && tick <= high,
  );

  const tap = (event: MouseEvent & { currentTarget: Element }): void => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const share = (((event.clientX - left) / width) * WIDTH - PLOT.left) / PLOT.width;
    if (share < 0) return;
    startWith({
      ...(isPublished && UNBIASED_SETTINGS),
      frequency: clamp(toDigits(low * (high / low) ** share, 2), 5, 400),
    });
  };
  // The button stays when the map is empty, so that it keeps the keyboard's focus.
  const clear = (): void => {
    if (records.length > 0) history().add({ name: stepName, ...monitor.log.clear(setup) });
  };
  const words = text();
  const { trouble } = monitor.log;
  const picture = html`<svg
    class="pattern-map"
    viewBox="0 0 ${WIDTH} ${HEIGHT + PLOT.under}"
    aria-hidden="true"
    @click=${tap}
  >
    ${ROWS.map(
      (fold) => svg`<path class="rule" d="M${PLOT.left} ${up(fold)}h${PLOT.width}" />
        <text class="row" x=${PLOT.left - 6} y=${up(fold)}>${rowName(fold)}</text>`,
    )}
    ${ticks.map((tick) => svg`<path class="rule" d="M${across(tick)} 0V${HEIGHT}" /><text x=${across(tick)} y=${HEIGHT + 10}>${tick}</text>`)}
    <text class="row" x=${PLOT.left - 12} y=${HEIGHT + 10}>Hz</text>
    ${PUBLISHED.map(
      ({ fold, from, to }) =>
        svg`<rect class=${isPublished ? 'published' : 'published other'} x=${across(from)} y=${up(fold) - 6} width=${across(to) - across(from)} height="12" rx="3" />`,
    )}
    <path class="now" d="M${across(setup.frequency)} 0V${HEIGHT}" />
    ${records.map(({ frequency, fold, fromNoise }) => mark(fromNoise ? 'fresh' : 'carried', across(frequency), up(fold)))}
  </svg>`;
  const button = (label: string, press: () => void): TemplateResult =>
    html`<button class="button" @click=${press}>${label}</button>`;
  return card({
    title: words.map,
    headline: words.runs(String(records.length)),
    body: html`<p class="map-name">${keepUnits(mapName(mapKey(setup)))}</p>
      ${picture}
      <span class="key map-key">
        ${keyEntry('fresh')}${keyEntry('carried')}
        <span class=${isPublished ? 'published' : 'published other'}
          >${isPublished ? words.laboratory : words.laboratoryOther}</span
        >
      </span>
      <div class="map-buttons">
        ${button(words.restart(formatNumber(setup.frequency, 4)), () => startWith({}))}
        ${isPublished ? nothing : button(words.useOil, () => startWith({ ...LABORATORY_OIL, ...UNBIASED_SETTINGS, ratio: 'single' }))}
        ${records.length > 0 || !history().isEmpty ? html`<button class="button" aria-disabled=${records.length === 0} @click=${clear}>${words.clear}</button>` : nothing}
      </div>
      ${undoButtons(history)}`,
    note: [
      records.length > 0 ? describeRecords(records) : words.empty,
      words.published,
      ...(trouble ? [trouble] : []),
    ],
  });
}
