/** The name of each pattern map, and the list of them all. */
import { html, nothing, type TemplateResult } from 'lit';
import { formatNumber } from '../../../core/numbers.ts';
import type { Values } from '../../../core/settings.ts';
import { chosenLiquid } from '../../../physics/liquid/liquids.ts';
import { card } from '../../../ui/graph-card.ts';
import { keepUnits } from '../../../ui/keep-units.ts';
import { liquidNames } from '../../../kits/liquid/strings.ts';
import { mapKey, settingsOfMapKey, type PatternRecord } from '../pattern-log.ts';
import type { PatternMonitor } from '../pattern-monitor.ts';
import { LABORATORY_OIL } from '../scenes.ts';
import { text } from './strings.ts';

const inFull = (value: number): string => formatNumber(value, 6);

/** Names a map by its liquid and depth, and by its tones if it has two. */
export function mapName(key: string): string {
  const settings = settingsOfMapKey(key);
  if (!settings) return key;
  const words = text();
  const { liquid, depth, ratio, mix, phase } = settings;
  const { density, tension, viscosity } = chosenLiquid(settings);
  const isLaboratoryOil = key === mapKey({ ...settings, ...LABORATORY_OIL, depth });
  const custom = isLaboratoryOil
    ? words.laboratoryOil
    : words.customLiquid(inFull(density), inFull(tension), inFull(viscosity));
  const name = words.mapName(liquid === 'custom' ? custom : liquidNames()[liquid], inFull(depth));
  return ratio === 'single' ? name : words.withTones(name, ratio, inFull(mix), inFull(phase));
}

export function mapListCard(
  monitor: PatternMonitor,
  startWith: (changes: Values) => void,
): unknown {
  const maps = monitor.log.latestOfEachMap();
  if (maps.size === 0) return nothing;
  const currentLayer = mapKey(monitor.model.setup);
  const entry = ([layer, { frequency, drive, box }]: [string, PatternRecord]): TemplateResult => {
    const settings = settingsOfMapKey(layer);
    return html`<li>
      <button
        class="button"
        aria-current=${layer === currentLayer}
        ?disabled=${!settings}
        @click=${() => startWith({ ...settings, frequency, drive, box })}
      >
        ${keepUnits(mapName(layer))}
      </button>
    </li>`;
  };
  return card({
    title: text().maps,
    headline: '',
    body: html`<ul class="map-list">
      ${[...maps].map(entry)}
    </ul>`,
    note: [text().aboutMaps],
  });
}
