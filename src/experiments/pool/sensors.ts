/** What the measuring tools read from the pool. */
import { html } from 'lit';
import {
  stale,
  unsettled,
  type Details,
  type Measured,
  type NotReady,
} from '../../core/sensors.ts';
import { heightsOf } from '../../physics/spectral/picture.ts';
import type { SurfaceSensors } from '../../kits/measure/spectrum-tool.ts';
import { text as waits } from '../../kits/liquid/sensors/strings.ts';
import type { PatternMonitor } from './pattern-monitor.ts';

/** mm, rms: anything lower is the steps' own noise. */
const FLAT = 1e-4;

/** Only the height of a pattern that has settled is the wave height. Any other is the height at the row's time. */
function measuredBy({ pattern: { fold }, model, latest }: PatternMonitor): Measured {
  const height = [latest.stats.height, 'mm'] as const;
  if (fold) return { symmetry: [fold, ''], waveHeight: height };
  if (fold === 0) return { symmetry: [0, ''], presentHeight: height };
  if (!model.canGrow) return { presentHeight: height };
  const wait = unsettled(waits().pattern);
  return { symmetry: [undefined, '', wait], waveHeight: [...height, wait] };
}

function waitOf({ pattern, history, model, latest, grown }: PatternMonitor): NotReady | undefined {
  if (pattern.fold !== undefined) return undefined;
  if (history.inherited) return stale(waits().oldWaves);
  if (model.canGrow) return grown ? undefined : unsettled(waits().growth);
  return history.changed && latest.stats.height > FLAT ? stale(waits().oldWaves) : undefined;
}

/** A row says if its pattern did not grow by itself, since one can last at settings that would never have formed it. */
function detailsOf({ history }: PatternMonitor): Details {
  if (history.given) return { origin: [waits().origin, () => waits().given] };
  return history.inherited ? { origin: [waits().origin, () => waits().inherited] } : {};
}

export function sensorsOf(monitor: PatternMonitor): Omit<SurfaceSensors, 'ruler'> {
  return {
    measured: () => measuredBy(monitor),
    wait: () => waitOf(monitor),
    details: () => detailsOf(monitor),
    chart: () => html`<minamo-pool-spots .monitor=${monitor}></minamo-pool-spots>`,
    crest() {
      const { model, state: surface, stats } = monitor.latest;
      return heightsOf(model, surface, stats.toCrest);
    },
  };
}
