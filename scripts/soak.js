/**
 * Uses the built app at random for a long time, and fails on any error, on growth in what it
 * holds, and on any change to one student's work while another has the device.
 *
 *     node scripts/soak.js [--actions 2000] [--seed 1] [--backend cpu|webgl2|webgpu] [--classroom]
 */
import { parseArgs } from 'node:util';
import { withBuiltApp } from './built-app.js';
import { readApp } from './soak/app.js';
import { classroomPart } from './soak/classroom.js';
import { soak } from './soak/run.js';
import { stagePart } from './soak/stage.js';

const BACKENDS = ['cpu', 'webgl2', 'webgpu'];

const { values } = parseArgs({
  options: {
    actions: { type: 'string', default: '2000' },
    seed: { type: 'string', default: '1' },
    backend: { type: 'string' },
    classroom: { type: 'boolean' },
  },
});
if (!/^[1-9]\d*$/.test(values.actions)) {
  throw new RangeError(`--actions must be a whole number from 1 up, not "${values.actions}"`);
}
if (values.backend !== undefined && !BACKENDS.includes(values.backend)) {
  throw new RangeError(`--backend must be one of ${BACKENDS.join(', ')}, not "${values.backend}"`);
}
const all = !values.backend && !values.classroom;
const backends = BACKENDS.filter((backend) => all || backend === values.backend);

await withBuiltApp(async (site) => {
  const app = { ...(await readApp()), site };
  const run = async (part, plan) => {
    if (!(await soak(app, part, { ...plan, seed: values.seed }))) process.exitCode = 1;
  };
  const actions = Number(values.actions);
  for (const [index, backend] of backends.entries()) {
    const count = Math.floor((actions + index) / backends.length);
    await run(stagePart(app, backend), { name: backend, backend, count });
  }
  if (all || values.classroom)
    await run(classroomPart(), { name: 'classroom', backend: 'cpu', count: actions });
});
