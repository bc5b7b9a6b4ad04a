import { expect, test } from 'vitest';
import { fieldOf, mean, NO_GPU, timeOf, useBrowser } from './browser.js';

const open = useBrowser(NO_GPU);

const DEFAULTS = {
  frequency: 40,
  amplitude: 0.18,
  depth: 10,
  liquid: 'water',
  density: 998.2,
  tension: 72.7,
  viscosity: 1,
  surface: 'clean',
  shape: 'round',
  width: 100,
  wallFriction: true,
  look: 'water',
  quality: 'auto',
  scene: 'flower',
  headStart: 'grown',
  lock: true,
  speed: 1,
  nodalLines: false,
  tilted: false,
  tilt: 55,
  turn: 20,
};

test('the dish opens with its defaults and readings', async () => {
  const page = await open();
  expect(await page.evaluate(() => minamo.experiments)).toEqual([
    'dish',
    'cell',
    'pool',
    'tank',
    'tunnel',
    'swing',
    'spring',
    'integrators',
    'mobile',
    'orbits',
    'trochoid',
  ]);
  expect(await page.evaluate(() => minamo.settings())).toEqual(DEFAULTS);
  expect(await page.evaluate(() => minamo.readings())).toEqual({
    time: 0,
    threshold: expect.closeTo(0.0522, 4),
    wavelength: expect.closeTo(11.93, 2),
    response: 'subharmonic',
    dishThreshold: expect.closeTo(0.0774, 4),
    splashLimit: expect.closeTo(1.76, 2),
    rms: expect.any(Number),
    realTimeFactor: 0,
  });
});

test('set changes just what it is given, exactly; open puts the rest back', async () => {
  const page = await open('#/dish?width=50');
  const changes = { frequency: 41.23456789, liquid: 'custom', viscosity: 7 };
  await page.evaluate((given) => {
    const done = minamo.set(given);
    given.frequency = 77;
    return done;
  }, changes);
  expect(await page.evaluate(() => minamo.settings())).toEqual({
    ...DEFAULTS,
    width: 50,
    ...changes,
  });
  await page.evaluate(() => minamo.open('dish', { depth: 3 }));
  expect(await page.evaluate(() => minamo.settings())).toEqual({ ...DEFAULTS, depth: 3 });
  expect(await page.getByRole('button', { name: 'Play' }).count()).toBe(1);
});

test('a bad call is rejected by name, and changes nothing', async () => {
  const page = await open();
  const before = await fieldOf(page);
  const errors = await page.evaluate(async () => {
    const calls = [
      () => minamo.set({ depth: 5, frequency: 401 }),
      () => minamo.set({ amplitude: NaN }),
      () => minamo.set({ width: '80' }),
      () => minamo.set({ liquid: 'lava' }),
      () => minamo.set({ wallFriction: 1 }),
      () => minamo.set({ colour: 'red' }),
      () => minamo.open('dish', { depth: 0 }),
      () => minamo.open('volcano'),
      () => minamo.advance(-1),
      () => minamo.reset('seven'),
      async () => minamo.tap(0, Infinity),
    ];
    const results = await Promise.allSettled(calls.map((call) => call()));
    return results.map(({ reason }) => `${reason?.name} ${reason?.message.split(' ')[0]}`);
  });
  const names =
    'frequency amplitude width liquid wallFriction colour depth experiment seconds seed y';
  expect(errors).toEqual(names.split(' ').map((name) => `RangeError ${name}`));
  expect(await page.evaluate(() => minamo.settings())).toEqual(DEFAULTS);
  expect(await fieldOf(page)).toEqual(before);
});

test('calls take effect in order without being awaited, and one seed gives one run', async () => {
  const page = await open('#/dish?width=40');
  const run = async (seed) => {
    await page.evaluate((given) => {
      const changes = { frequency: 40 };
      void minamo.set(changes);
      void minamo.reset(given);
      void minamo.advance(0.1);
      changes.frequency = 70;
      void minamo.set(changes);
      void minamo.advance(0.1);
    }, seed);
    return fieldOf(page);
  };
  const first = await run(3);
  expect(await timeOf(page)).toBeCloseTo(0.2, 3);
  expect(await run(3)).toEqual(first);
  expect(await run(4)).not.toEqual(first);
});

test('after a reset the pattern grows from noise by itself', async () => {
  const page = await open('#/dish?width=40&amplitude=0.4');
  const rmsAfter = (seconds) =>
    page.evaluate(
      (s) =>
        minamo
          .advance(s)
          .then(minamo.readings)
          .then(({ rms }) => rms),
      seconds,
    );
  await page.evaluate(() => minamo.reset(1));
  expect(await rmsAfter(0)).toBeLessThan(1e-4);
  expect(await page.locator('.summary').innerText()).toMatch(/growing/);
  expect(await rmsAfter(8)).toBeGreaterThan(0.05);
  expect(await page.locator('.summary').innerText()).toBe(
    'Shaking at 40 Hz makes 20 Hz waves. The wavelength is 11.9 mm.',
  );
});

test('the mean level holds in the hardest cases', async () => {
  const page = await open();
  for (const settings of [
    {
      frequency: 5,
      amplitude: 10,
      depth: 1.8,
      liquid: 'oil-20',
      surface: 'film',
      shape: 'hexagon',
      width: 30,
    },
    { frequency: 10, amplitude: 10, width: 60 },
  ]) {
    await page.evaluate(
      (given) => minamo.open('dish', given).then(() => minamo.advance(4)),
      settings,
    );
    const inside = (await fieldOf(page)).values.filter((value) => !Number.isNaN(value));
    expect(Math.abs(mean(inside))).toBeLessThan(0.02 * Math.max(...inside.map(Math.abs)));
  }
});

test('time runs while playing, and stands while paused', async () => {
  const page = await open('', { playing: true });
  await expect.poll(() => timeOf(page)).toBeGreaterThan(0.2);
  expect(await page.evaluate(async () => (await minamo.readings()).realTimeFactor)).toBeGreaterThan(
    0,
  );
  await page.evaluate(() => minamo.pause());
  const paused = await timeOf(page);
  await page.evaluate(async () => {
    for (let i = 0; i < 10; i++) await new Promise(requestAnimationFrame);
  });
  expect(await timeOf(page)).toBe(paused);
  await page.evaluate(() => minamo.play());
  await expect.poll(() => timeOf(page)).toBeGreaterThan(paused);
});

test(
  'a signal stops an advance where it is, in every kind of experiment',
  { tags: 'slow' },
  async () => {
    const page = await open('#/swing');
    for (const id of ['swing', 'dish', 'cell', 'pool', 'tunnel']) {
      const result = await page.evaluate(async (experiment) => {
        const time = async () => (await minamo.readings()).time;
        await minamo.open(experiment);
        const start = await time();
        const signal = AbortSignal.timeout(200);
        const [running, waiting] = await Promise.allSettled([
          minamo.advance(1e7, { signal }),
          minamo.advance(1e7, { signal }),
        ]);
        const stopped = await time();
        await minamo.advance(0.1, { signal: new AbortController().signal });
        const reasons = [running, waiting].map(({ reason }) => reason === signal.reason);
        return { reasons, ran: stopped - start, after: (await time()) - stopped };
      }, id);
      expect(result.reasons, id).toEqual([true, true]);
      expect(result.ran, id).toBeGreaterThan(0);
      expect(result.after, id).toBeCloseTo(0.1, 1);
    }

    const refusals = await page.evaluate(() => {
      minamo.play();
      const signals = [AbortSignal.abort(), 'stop'];
      return Promise.all(signals.map((signal) => minamo.advance(1, { signal }).catch(String)));
    });
    expect(refusals).toEqual([
      expect.stringMatching(/^AbortError/),
      'RangeError: signal must be an AbortSignal',
    ]);
    expect(await page.getByRole('button', { name: 'Pause' }).count()).toBe(1);
  },
);
