import type { SpecsOf } from '../../../core/settings.ts';

export type MeasuringSettings = Record<never, never>;

export const measuringSpecs: SpecsOf<MeasuringSettings> = {};
