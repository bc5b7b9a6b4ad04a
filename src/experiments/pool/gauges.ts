/** The pool's side of the measuring tools. */
import { html } from 'lit';
import { unsettled, type Gauges, type Measured } from '../../core/gauges.ts';
import { chosenLiquid } from '../../physics/liquid/liquids.ts';
import { heightsOf } from '../../physics/pool/picture.ts';
import type { Stage } from '../../waves/stage/stage.ts';
import { text as waits } from '../../waves/waits/strings.ts';
import { canGrow, type Observer } from './observer.ts';

/** Only the height of a pattern that has settled is the wave height. Any other is the height at the row's time. */
function measuredBy({ pattern: { verdict }, model, latest }: Observer): Measured {
  const height = [latest.swell.height, 'mm'] as const;
  if (verdict) return { symmetry: [verdict, ''], waveHeight: height };
  if (verdict === 0) return { symmetry: [0, ''], presentHeight: height };
  if (!canGrow(model)) return { presentHeight: height };
  const wait = unsettled(waits().pattern);
  return { symmetry: [undefined, '', wait], waveHeight: [...height, wait] };
}

export function gaugesOf(observer: Observer, stage: Stage): Gauges {
  return {
    measured: () => measuredBy(observer),
    ruler: () => ({ unit: 'mm', locate: (across, up) => stage.projection.toDish(across, up) }),
    conditions() {
      const { density, tension, viscosity } = chosenLiquid(observer.model.setup);
      return { density, tension, viscosity };
    },
    unplotted: true,
    chart: () => html`<minamo-pool-spots .observer=${observer}></minamo-pool-spots>`,
    crest() {
      const { model, surface, swell } = observer.latest;
      return heightsOf(model, surface, swell.toCrest);
    },
  };
}
