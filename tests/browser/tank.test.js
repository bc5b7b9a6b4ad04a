import { expect, test } from 'vitest';
import { shownField, shownRms } from '../../src/physics/tank/measures.ts';
import { CROWDED, TankRun } from '../physics/tank-run.js';
import { COARSE, difference, fieldOf, UNSEEN_WEBGPU, useBrowser } from './browser.js';

const open = useBrowser(UNSEEN_WEBGPU, { viewport: { width: 240, height: 760 }, ...COARSE });

test.each(['cpu', 'webgl2', 'webgpu'])(
  'on %s, barriers, plates, sources and a tap match the CPU stepper to 10⁻⁴',
  { tags: 'slow' },
  async (backend) => {
    const page = await open(`?backend=${backend}#/swing`);
    const run = new TankRun(CROWDED);
    run.timeline.fingers.press(-20, 30);
    const { grid, wave } = run.steps(60).model;
    const readings = await page.evaluate(
      async ([settings, seconds]) => {
        // The objects arrive by a change, so that new rules for a loaded grid are checked too.
        await minamo.open('tank', { ...settings, objects: `${settings.objects}_dipper~9~9~0` });
        await minamo.set(settings);
        minamo.tap(-20, 30);
        await minamo.advance(seconds);
        return { ...(await minamo.readings()), backend: minamo.backend };
      },
      [CROWDED, run.timeline.time],
    );
    expect(readings).toMatchObject({
      backend,
      time: expect.closeTo(run.timeline.time, 9),
      wavelength: expect.closeTo(wave.wavelength, 9),
      waveSpeed: expect.closeTo(wave.speed, 9),
      rms: expect.closeTo(shownRms(grid, run.surface.height), 5),
    });
    const expected = shownField(grid, run.surface.height).values;
    const { values } = await fieldOf(page);
    expect(values.map(Number.isNaN)).toEqual([...expected].map(Number.isNaN));
    expect(difference(values, expected)).toBeLessThan(1e-4);
  },
);

test('a new barrier keeps the waves and the time, and travels in the link', async () => {
  const page = await open('?backend=cpu#/tank?width=150&objects=dipper~0~0~0');
  const objects = 'dipper~0~0~0_wall~60~-20~60~20.5';
  const [before, after] = await page.evaluate(async (given) => {
    await minamo.advance(0.4);
    const first = await minamo.readings();
    await minamo.set({ objects: given });
    return [first, await minamo.readings()];
  }, objects);
  expect(after.time).toBe(before.time);
  expect(after.rms / before.rms).toBeCloseTo(1, 1);
  await expect.poll(() => page.url()).toContain(`objects=${objects}`);
});
