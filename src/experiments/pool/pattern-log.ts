/** The patterns that have formed for each student. docs/developer/storage.md gives the stored format. */
import * as v from 'valibot';
import { chosenLiquid, LIQUIDS, type LiquidId } from '../../physics/liquid/liquids.ts';
import type { PoolSetup } from '../../physics/spectral/model.ts';
import { RATIOS } from '../../physics/spectral/shaking.ts';
import { FOLDS, type Fold } from '../../physics/spectral/symmetry.ts';
import { studentList } from '../../platform/student-list.ts';
import type { UndoStep } from '../../kits/undo/history.ts';
import { specs } from './settings.ts';

/** Beyond this many records, the oldest are dropped. */
const MAX_RECORDS = 2000;

const record = v.object({
  /** The `mapKey` of the settings that all the records on one map share. */
  layer: v.string(),
  frequency: v.pipe(v.number(), v.gtValue(0)),
  drive: v.number(),
  box: v.number(),
  fold: v.picklist([0, ...FOLDS]),
  /** False for a pattern that grew out of another, or after a touch. */
  fromNoise: v.boolean(),
});

export type PatternRecord = v.InferOutput<typeof record>;

/** The settings that all the marks on one map have in common. */
type MapSettings = Omit<PoolSetup, 'frequency' | 'drive' | 'box' | 'quality'>;

export function mapKey(setup: MapSettings): string {
  const { density, tension, viscosity } = chosenLiquid(setup);
  const tones = setup.ratio === 'single' ? [] : [setup.ratio, setup.mix, setup.phase];
  return [density, tension, viscosity, setup.depth, ...tones].join(' ');
}

/** The reverse of `mapKey`, or undefined for a key that it could not have given. */
export function settingsOfMapKey(key: string): MapSettings | undefined {
  const parts = key.split(' ');
  const [density, tension, viscosity, depth] = parts.map(Number);
  const ratio = RATIOS.find((each) => each === parts[4]) ?? 'single';
  const [mix = specs.mix.default, phase = specs.phase.default] = parts.slice(5).map(Number);
  const shared = { density, tension, viscosity, depth, ratio, mix, phase };
  const choices = [...(Object.keys(LIQUIDS) as LiquidId[]), 'custom' as const];
  return choices
    .map((liquid) => ({ ...shared, liquid }))
    .find((settings) => mapKey(settings) === key);
}

export class PatternLog {
  private readonly list = studentList('minamo.patterns', 1, record);

  get trouble(): string | undefined {
    return this.list().problem;
  }

  /** The records on this set-up's map, oldest first. */
  onMapOf(setup: PoolSetup): PatternRecord[] {
    const key = mapKey(setup);
    return this.list().items.filter(({ layer }) => layer === key);
  }

  /** The latest record of each map, in the order that the maps were started. */
  latestOfEachMap(): Map<string, PatternRecord> {
    return new Map(this.list().items.map((each) => [each.layer, each]));
  }

  add(setup: PoolSetup, fold: Fold, fromNoise: boolean, student?: string): void {
    const { frequency, drive, box } = setup;
    this.merge([], [{ layer: mapKey(setup), frequency, drive, box, fold, fromNoise }], student);
  }

  /** Empties this set-up's map. What forms afterwards stays, whether that is undone or redone. */
  clear(setup: PoolSetup): Omit<UndoStep, 'name'> {
    const cleared = this.onMapOf(setup);
    const gone = new Set(cleared.map((each) => JSON.stringify(each)));
    const redo = (): void =>
      this.list().change((items) => items.filter((each) => !gone.has(JSON.stringify(each))));
    redo();
    return { undo: () => this.merge(cleared, []), redo };
  }

  /** Adds records before and after the stored ones. Of identical records, only the latest is kept. */
  private merge(
    older: readonly PatternRecord[],
    newer: readonly PatternRecord[],
    student?: string,
  ): void {
    this.list(student).change((items) => {
      const latestFirst = [...older, ...items, ...newer].reverse();
      const distinct = new Map(latestFirst.map((each) => [JSON.stringify(each), each]));
      return [...distinct.values()].slice(0, MAX_RECORDS).reverse();
    });
  }
}
