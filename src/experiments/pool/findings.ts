/** The patterns that have formed on this device. docs/pool.md gives the stored format. */
import * as v from 'valibot';
import { chosenLiquid } from '../../physics/liquid/liquids.ts';
import type { PoolSetup } from '../../physics/pool/model.ts';
import { FOLDS, type Fold } from '../../physics/pool/symmetry.ts';
import { StoredList } from '../../platform/stored.ts';

/** Past this many, the oldest go. */
const MOST_FINDINGS = 2000;

const finding = v.object({
  /** Names all that one map has in common. */
  layer: v.string(),
  frequency: v.pipe(v.number(), v.gtValue(0)),
  drive: v.number(),
  box: v.number(),
  fold: v.picklist([0, ...FOLDS]),
  /** False for a pattern that grew out of another, or after a touch. */
  fromNoise: v.boolean(),
});

export type Finding = v.InferOutput<typeof finding>;

export function layerName(
  setup: Omit<PoolSetup, 'frequency' | 'drive' | 'box' | 'quality'>,
): string {
  const { density, tension, viscosity } = chosenLiquid(setup);
  const tones = setup.ratio === 'single' ? [] : [setup.ratio, setup.mix, setup.phase];
  return [density, tension, viscosity, setup.depth, ...tones].join(' ');
}

export class Findings {
  private readonly list = new StoredList('minamo.patterns', 1, finding);

  get saved(): boolean {
    return this.list.saved;
  }

  /** In the same layer, oldest first. */
  like(setup: PoolSetup): Finding[] {
    const name = layerName(setup);
    return this.list.items.filter(({ layer }) => layer === name);
  }

  add(setup: PoolSetup, fold: Fold, fromNoise: boolean): void {
    const { frequency, drive, box } = setup;
    const added: Finding = { layer: layerName(setup), frequency, drive, box, fold, fromNoise };
    const isOther = (each: Finding): boolean => JSON.stringify(each) !== JSON.stringify(added);
    this.list.change((items) => [...items.filter(isOther), added].slice(-MOST_FINDINGS));
  }

  clear(setup: PoolSetup): void {
    const name = layerName(setup);
    this.list.change((items) => items.filter(({ layer }) => layer !== name));
  }
}
