/** Lets Node check and plot an activity. A whole experiment and a chart both need a browser. */
import { axesOf, seriesOf } from '../../src/classroom/analysis/series.ts';
import { fitTo } from '../../src/physics/numerics/curve-fit.ts';

const specs = import.meta.glob('../../src/experiments/*/settings.ts', { import: 'specs' });

/** A mock of `lessons/lessons.ts`, whose experiments load only their settings' specs. */
export async function withSpecsOnly(importOriginal) {
  const original = await importOriginal();
  const manifestOf = (id) => ({
    ...original.manifestOf(id),
    load: async () => ({ specs: await specs[`../../src/experiments/${id}/settings.ts`]() }),
  });
  return { ...original, manifestOf };
}

export function analyse(table) {
  const axes = axesOf(table);
  const { fit } = table.graph;
  const series = (axes ? seriesOf(table, axes, new Map()) : []).map((each) => ({
    ...each,
    fit: fit === 'none' ? undefined : fitTo(each, fit),
  }));
  return { table, axes, series };
}
