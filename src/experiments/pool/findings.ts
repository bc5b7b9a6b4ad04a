/** The patterns that have formed on this device. docs/pool.md gives the stored format. */
import * as v from 'valibot';
import { chosenLiquid } from '../../physics/liquid/liquids.ts';
import type { PoolSetup } from '../../physics/pool/model.ts';
import { FOLDS, type Fold } from '../../physics/pool/symmetry.ts';
import { StoredList } from '../../platform/stored-list.ts';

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
  /** What the last `clear` took away. */
  private cleared: Finding[] = [];

  get trouble(): string | undefined {
    return this.list.trouble;
  }

  /** In the same layer, oldest first. */
  like(setup: PoolSetup): Finding[] {
    const name = layerName(setup);
    return this.list.items.filter(({ layer }) => layer === name);
  }

  add(setup: PoolSetup, fold: Fold, fromNoise: boolean): void {
    const { frequency, drive, box } = setup;
    this.merge([], [{ layer: layerName(setup), frequency, drive, box, fold, fromNoise }]);
  }

  clear(setup: PoolSetup): void {
    const name = layerName(setup);
    this.list.change((items) => {
      this.cleared = items.filter(({ layer }) => layer === name);
      return items.filter(({ layer }) => layer !== name);
    });
  }

  canRestore(setup: PoolSetup): boolean {
    return this.cleared[0]?.layer === layerName(setup);
  }

  /** Takes back the last `clear`. */
  restore(): void {
    this.merge(this.cleared.splice(0), []);
  }

  /** A repeat counts once, as its latest. */
  private merge(older: readonly Finding[], newer: readonly Finding[]): void {
    this.list.change((items) => {
      const latestFirst = [...older, ...items, ...newer].reverse();
      const distinct = new Map(latestFirst.map((each) => [JSON.stringify(each), each]));
      return [...distinct.values()].slice(0, MOST_FINDINGS).reverse();
    });
  }
}
