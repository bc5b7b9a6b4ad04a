import { benchmarkOf } from '../../../runtime/benchmark/runner.ts';
import { CASE_IDS } from './cases.ts';
import { openContenders } from './contenders.ts';
import { prepareCase } from './measure.ts';
import { caseName, sectionsOf } from './tables.ts';

export const benchmark = benchmarkOf({
  parts: () => Object.fromEntries(CASE_IDS.map((id) => [id, caseName(id)])),
  cases: (parts) => CASE_IDS.filter((id) => parts.includes(id)),
  nameOf: caseName,
  open: openContenders,
  prepare: prepareCase,
  sections: sectionsOf,
});
