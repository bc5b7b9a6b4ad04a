/** The pool's side of the measuring tools. */
import { html } from 'lit';
import type { Gauges } from '../../core/gauges.ts';
import { chosenLiquid } from '../../physics/liquid/liquids.ts';
import { heightsOf } from '../../physics/pool/picture.ts';
import type { Stage } from '../../waves/stage/stage.ts';
import type { Observer } from './observer.ts';

export function gaugesOf(observer: Observer, stage: Stage): Gauges {
  return {
    measured: () => ({
      symmetry: [observer.pattern.verdict, ''],
      waveHeight: [observer.latest.swell.height, 'mm'],
    }),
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
