import { expect, test } from 'vitest';
import { SHARED_QUANTITIES } from '../../src/classroom/measure/quantities.ts';
import { DEFINITIONS } from '../../src/classroom/notebook/definitions.ts';
import { LESSONS } from '../../src/classroom/lessons/lessons.ts';
import { scenesOf } from '../../src/core/scenes.ts';
import { startApparatus } from './apparatus.js';

const modules = import.meta.glob('../../src/experiments/*/{apparatus,settings}.ts', {
  eager: true,
});
const defined = [SHARED_QUANTITIES, ...DEFINITIONS.map(({ quantities }) => quantities)].flatMap(
  Object.keys,
);

test('no quantity is defined twice', () => {
  expect(defined).toEqual([...new Set(defined)]);
});

test('the quantities that stored tables hold keep their ids', () => {
  const stored = `time elapsed cycles period cycleRate cyclesPerUnit span gaps spacing wavelength
    across up onset waveHeight presentHeight symmetry growthRate swingAngle reach
    gain energy energyError stateError separation angularMomentum semiMajorAxis
    totalMass body floatHeight significantHeight lift dragCoefficient strouhal`;
  expect(defined).toEqual(expect.arrayContaining(stored.split(/\s+/)));
});

test.each(Object.keys(modules).filter((path) => path.endsWith('apparatus.ts')))(
  '%s measures only quantities that are defined',
  (path) => {
    const [, Apparatus] = Object.entries(modules[path]).find(([name]) =>
      name.endsWith('Apparatus'),
    );
    const { specs } = modules[path.replace('apparatus.ts', 'settings.ts')];
    const measured = Object.keys(scenesOf(specs)).flatMap((scene) =>
      Object.keys(startApparatus(Apparatus, specs, { scene }).apparatus.measured()),
    );
    expect(measured).not.toEqual([]);
    expect(defined).toEqual(expect.arrayContaining(measured));
  },
);

test('lessons ask only for quantities that are defined', () => {
  const pages = LESSONS.flatMap((lesson) => lesson.pages(''));
  expect(defined).toEqual(
    expect.arrayContaining(pages.flatMap(({ measuring }) => measuring?.quantity ?? [])),
  );
});
