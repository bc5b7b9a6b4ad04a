/** Each small experiment, through `window.minamo` and by hand. */
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { fieldOf, NO_GPU, noticesOf, press, useBrowser } from './browser.js';
import { download, tablesOf } from './classroom.js';

const openApp = useBrowser(NO_GPU);

/** At time zero, though a frame may have played before the page was paused. */
async function open(link) {
  const page = await openApp(link);
  await page.evaluate(() => minamo.reset(1));
  return page;
}

const readingsOf = (page) => page.evaluate(() => minamo.readings());
const settingsOf = (page) => page.evaluate(() => minamo.readings().then(() => minamo.settings()));
const after = (page, seconds) =>
  page.evaluate((given) => minamo.advance(given).then(minamo.readings), seconds);

/** Moves the mouse to shares of the stage, from its top left corner. */
async function moveTo(page, across, down) {
  const { x, y, width, height } = await page.locator('[data-stage]').boundingBox();
  await page.mouse.move(x + across * width, y + down * height, { steps: 3 });
}

/** It rests before it lets go, so that nothing is thrown. */
async function drag(page, from, to) {
  await moveTo(page, ...from);
  await page.mouse.down();
  await moveTo(page, ...to);
  await page.waitForTimeout(120);
  await page.mouse.up();
}

async function type(page, name, value) {
  await page.getByRole('textbox', { name }).fill(value);
  await page.keyboard.press('Enter');
}

describe('the swing', () => {
  test('starts at its angle, and has the long period from 90°', async () => {
    const page = await open('#/swing?pump=0&drag=0&startAngle=90');
    expect(await readingsOf(page)).toMatchObject({ time: 0, angle: 90, angularVelocity: 0 });
    const { angle, angularVelocity } = await after(
      page,
      (1.18034 * 2 * Math.PI * Math.sqrt(2 / 9.81)) / 4,
    );
    expect(Math.abs(angle)).toBeLessThan(0.4);
    expect(angularVelocity).toBeCloseTo((-Math.sqrt(9.81) * 180) / Math.PI, 1);
  });

  test('is dragged to a start, and pumped by pressing in rhythm', async () => {
    const page = await open('#/swing?scene=yourself&startAngle=0');
    await drag(page, [0.5, 0.65], [0.65, 0.65]);
    const start = await readingsOf(page);
    expect(start).toMatchObject({ angle: expect.closeTo(14, -1), angularVelocity: 0 });

    await page.locator('[data-stage] [tabindex]').focus();
    for (let press = 0; press < 5; press++) await page.keyboard.press('ArrowUp');
    let widest = 0;
    for (let half = 0; half < 12; half++) {
      // On to the bottom, where the rider stands, or to the end, where they squat.
      const { angle, length } = await page.evaluate(
        async (name) => {
          const before = Math.sign((await minamo.readings())[name]);
          for (;;) {
            await minamo.advance(0.05);
            const now = await minamo.readings();
            if (Math.sign(now[name]) !== before) return now;
          }
        },
        half % 2 ? 'angularVelocity' : 'angle',
      );
      expect(length).toBeCloseTo(half === 0 ? 2 : half % 2 ? 1.8 : 2.2, 2);
      widest = Math.max(widest, Math.abs(angle));
      await page.keyboard[half % 2 ? 'up' : 'down']('Space');
    }
    expect(widest).toBeGreaterThan(2 * start.angle);
  });
});

describe('the spring', () => {
  test('settles mg/k lower, and follows a drag and a throw', async () => {
    const page = await open('#/spring?mass=2&stiffness=50&drag=10');
    expect(await after(page, 8)).toMatchObject({
      x: 0,
      y: expect.closeTo(-0.6 - (2 * 9.81) / 50, 9),
      energy: expect.closeTo(0, 9),
    });
    await drag(page, [0.5, 0.6], [0.8, 0.6]);
    const placed = await readingsOf(page);
    expect(placed.x).toBeGreaterThan(0.3);

    // In one task, so that no load on the machine can slow the throw.
    await page.evaluate(() => {
      const stage = document.querySelector('[data-stage] [tabindex]');
      const { x, y, width } = stage.getBoundingClientRect();
      stage.setPointerCapture = () => undefined;
      for (const [kind, across] of [
        ['down', 0.3],
        ['move', 0.4],
        ['move', 0.5],
        ['up', 0.5],
      ]) {
        stage.dispatchEvent(
          new PointerEvent(`pointer${kind}`, {
            clientX: x + across * width,
            clientY: y + 0.6 * width,
          }),
        );
      }
    });
    expect((await readingsOf(page)).x).toBeCloseTo(0, 2);
    expect((await after(page, 0.2)).x).toBeGreaterThan(0.1);
  });

  test('traces its resonance at a press, and a hand can take over the frequency', async () => {
    const page = await open('#/spring');
    await press(page, 'Find resonance');
    const { frequency } = await after(page, 100);
    expect(frequency).toBeGreaterThan(0.72);
    await type(page, 'Support frequency in Hz', '0.712');
    expect(await settingsOf(page)).toMatchObject({ sweep: false, frequency: 0.712, drag: 0.89 });
    await after(page, 30);
    await page.getByRole('tab', { name: 'Graphs' }).click();
    expect(await page.locator('.headline').first().innerText()).toBe('5.02 × at 0.712 Hz');
    await page.locator('.action', { hasText: 'Restore damping' }).click();
    expect(await settingsOf(page)).toMatchObject({ drag: 0.05, addedDrag: 0 });
  });
});

describe('the integrators', () => {
  test('report the chosen method, and a script’s new step carries the run on', async () => {
    const page = await open('#/integrators?step=0.1');
    expect(await readingsOf(page)).toMatchObject({ x: 1, v: 0, energy: 0.5 });
    expect((await after(page, 10.04)).energy).toBeCloseTo(0.5 * 1.01 ** 100, 12);
    await page.evaluate(() => minamo.set({ method: 'symplectic6', step: 0.01 }));
    expect(await after(page, 2)).toMatchObject({
      time: expect.closeTo(12, 12),
      x: expect.closeTo(Math.cos(12), 6),
      v: expect.closeTo(-Math.sin(12), 6),
    });
  });

  test('take a method and a start from the stage, and start again for a step set by hand', async () => {
    const page = await open('#/integrators');
    await drag(page, [0.84, 0.17], [0.84, 0.17]);
    expect((await settingsOf(page)).method).toBe('rk4');
    await drag(page, [0.3, 0.3], [0.337, 0.1]);
    expect(await readingsOf(page)).toMatchObject({
      x: expect.closeTo(0, 1),
      v: expect.closeTo(1.02, 1),
    });
    await after(page, 5);
    await type(page, 'Time step in s', '0.5');
    expect((await readingsOf(page)).time).toBe(0);
  });
});

describe('the mobile', () => {
  test('shows the same twelve digits of energy after a minute', async () => {
    const page = await open('#/mobile');
    const [{ energy }, shown] = [
      await readingsOf(page),
      await page.locator('.readout').innerText(),
    ];
    expect(shown).toBe(`energy ${energy.toPrecision(12)} J`);
    expect(Math.abs((await after(page, 60)).energy / energy - 1)).toBeLessThan(1e-12);
    expect(await page.locator('.readout').innerText()).toBe(shown);
    expect(await page.locator('.summary').innerText()).toMatch(/0\.001° away\. After/);
  });

  test('is posed by a drag, rebuilt by its controls, and carried in the link', async () => {
    const page = await open('#/mobile?scene=double&startAngle=0&lowerAngle=0');
    expect((await readingsOf(page)).energy).toBe(0);
    // The view is 2.8 m across, with the pivot 0.4 m from its top.
    await drag(page, [0.5, 2.4 / 2.8], [0.5 + 1.2 / 2.8, 1.4 / 2.8]);
    const { energy, angle } = await readingsOf(page);
    expect(energy / 9.81).toBeCloseTo(1 + (1 - Math.cos((angle * Math.PI) / 180)), 1);

    await press(page, 'Add a new arm below this one');
    await type(page, 'Mass on this arm in kg', '2.5');
    await press(page, 'Arm 3/3');
    await type(page, 'Arm length in m', '0.75');
    expect((await settingsOf(page)).arms).toBe('0-1-0.75_1-1-1_2-2.5-0.4');
    await page.waitForURL(/arms=0-1-0\.75_1-1-1_2-2\.5-0\.4/);
    await page.reload();
    await page.evaluate(() => minamo.ready.then(minamo.pause));

    const remove = () => press(page, 'Remove this arm, and all that hangs from it');
    await remove();
    expect(await noticesOf(page)).toMatch(/cannot remove/);
    await press(page, 'Arm 1/3');
    await remove();
    expect((await settingsOf(page)).arms).toBe('0-1-0.75');
  });

  test('names arms that it cannot use', async () => {
    const page = await open('#/mobile?scene=double&arms=0-1-1_7-1-1');
    expect(await noticesOf(page)).toBe(
      'Arms: “0-1-1_7-1-1” could not be read, so it is set to 0-1-1_1-1-1.',
    );
    await expect(page.evaluate(() => minamo.set({ arms: '0-99-1' }))).rejects.toThrow(
      /RangeError: arms must be .* masses of 0\.1 to 5 kg/,
    );
  });
});

describe('the orbits', () => {
  test('trace the figure of eight, whatever was set before', async () => {
    const page = await open('#/orbits?scene=repulsion');
    await page.evaluate(() => minamo.set({ scene: 'figure-eight' }));
    expect(await settingsOf(page)).toMatchObject({
      gravity: 1,
      drag: 0,
      walls: false,
      clamp: false,
    });
    const { energy } = await readingsOf(page);
    expect(await after(page, 6.32591398)).toMatchObject({
      x: expect.closeTo(0.97000436, 3),
      y: expect.closeTo(-0.24308753, 3),
      energy: expect.closeTo(energy, 12),
      angularMomentum: expect.closeTo(0, 12),
    });
  });

  test('let a body be chosen by key and by touch, and record its orbit in one row', async () => {
    const page = await open('#/orbits?step=0.002');
    await drag(page, [0.3, 0.5], [0.3, 0.5]);
    for (const name of ['Body 1/3', 'Body 2/3'])
      await page.getByRole('button', { name }).press('Enter');
    const { period, semiMajorAxis } = await after(page, 7);
    expect(semiMajorAxis).toBeCloseTo(0.35, 1);
    await page.getByRole('tab', { name: 'Measure' }).click();
    await press(page, 'Record');
    await expect.poll(() => tablesOf(page)).toHaveLength(1);
    const [{ columns, rows }] = await tablesOf(page);
    const headings = [
      'Body',
      'Period (arb. units)',
      'Semi-major axis (arb. units)',
      'Time (arb. units)',
    ];
    expect(headings.map((heading) => rows[0][columns.indexOf(heading)])).toEqual([
      3,
      expect.closeTo(period, 2),
      expect.closeTo(semiMajorAxis, 3),
      7,
    ]);
    const { x, y } = await readingsOf(page);
    const planet = [0.5 + (x - 0.29) / 3.2, 0.5 - y / 3.2];
    await drag(page, planet, planet);
    expect(await readingsOf(page)).toMatchObject({ bodies: 3, period: expect.closeTo(6, 0) });
  });

  test('take a flung body and a dragged attractor, and warn of a close pass', async () => {
    const page = await open('#/orbits?scene=attractor&count=5&flingMass=0.01');
    const before = await readingsOf(page);
    await drag(page, [0.2, 0.8], [0.4, 0.8]);
    expect(await readingsOf(page)).toMatchObject({
      bodies: 7,
      momentumX: expect.closeTo(before.momentumX + 0.01, 4),
    });
    await drag(page, [0.5, 0.5], [0.625, 0.25]);
    expect(await after(page, 1)).toMatchObject({
      x: expect.closeTo(0.5, 2),
      y: expect.closeTo(1, 2),
    });

    await page.evaluate(() => minamo.open('orbits', { flingMass: 1, clamp: false }));
    await drag(page, [0.1, 0.5], [0.2, 0.5]);
    expect(Object.values(await after(page, 3)).every(Number.isFinite)).toBe(true);
    expect(await page.locator('.cautions').innerText()).toMatch(/pass so close/);
  });
});

test('in the orbits a tap adds a body that circles, and a throw into the sun wrecks nothing', async () => {
  const page = await open('#/orbits');
  await drag(page, [0.25, 0.5], [0.25, 0.5]);
  // It passes well inside the clamp. Dead through the centre the force flips within a step.
  await drag(page, [0.05, 0.5], [0.15, 0.475]);
  const { energy } = await readingsOf(page);
  expect(await after(page, 12)).toMatchObject({ bodies: 4, energy: expect.closeTo(energy, 4.5) });
  expect(await page.locator('.cautions').innerText()).toBe('');

  await page.evaluate(() => minamo.open('orbits', { gravity: 0 }).then(() => minamo.advance(20)));
  await page.locator('.action', { hasText: 'Restart' }).click();
  expect((await readingsOf(page)).time).toBe(0);
});

test('a fresh start ends a drag, and a second finger is ignored', async () => {
  const page = await open('#/mobile?scene=double&startAngle=0&lowerAngle=20');
  await moveTo(page, 0.5, 0.5);
  await page.mouse.down();
  await page.locator('[data-stage] [tabindex]').press('Enter');
  expect((await after(page, 0.3)).angle).toBe(0);
  await page.evaluate(() => minamo.reset());
  expect((await after(page, 0.3)).angle).toBeGreaterThan(1);
});

test('the summaries stay true away from the scenes', async () => {
  const page = await open('#/swing');
  for (const [experiment, settings, seconds, words] of [
    ['swing', { stroke: 0.01 }, 1, /too small to overcome damping/],
    ['swing', { pump: 1.5 }, 1, /cannot make a small swing grow/],
    ['swing', { length: 1, stroke: 0.4, startAngle: 60 }, 8, /over the top/],
    ['spring', { drag: 8 }, 1, /period of 3\.14 s/],
    ['integrators', { scene: 'orbit', step: 0.7 }, 60, /too long even for this method/],
    [
      'orbits',
      { farthest: 0.2 },
      1,
      /^2 bodies attract each other\. Not real physics: distance limits\.$/,
    ],
    ['orbits', { scene: 'kepler', step: 0.03 }, 1, /every 0\.51 units of time/],
  ]) {
    await page.evaluate(
      ([id, given, time]) => minamo.open(id, given).then(() => minamo.advance(time)),
      [experiment, settings, seconds],
    );
    expect(await page.locator('.summary').innerText()).toMatch(words);
  }
});

describe('the trochoid', () => {
  test('has the speed and the height of its formulas, and is reshaped by a drag', async () => {
    const page = await open('#/trochoid?wavelength=100&sharpness=0.5');
    expect(await readingsOf(page)).toMatchObject({
      speed: expect.closeTo(12.495, 3),
      height: expect.closeTo(50 / (2 * Math.PI), 12),
    });
    await drag(page, [0.3, 0.8], [0.3, 0.65]);
    expect(await settingsOf(page)).toMatchObject({ wavelength: 100, sharpness: 0.95 });
    await expect.poll(() => page.locator('.cautions').innerText()).toMatch(/would break/);
    await drag(page, [0.2, 0.8], [0.2 + 2 / 3, 0.8]);
    expect((await settingsOf(page)).wavelength).toBeCloseTo(200, -1);
  });

  test('has a float that rides the wave wherever it is put', async () => {
    const page = await open('#/trochoid');
    // The view is 26.9 m across, and at first a crest is in its middle.
    await drag(page, [0.5 + 7 / 26.9, 0.45], [0.5, 0.45]);
    const { floatHeight, height, period } = await readingsOf(page);
    expect(floatHeight).toBeCloseTo(height / 2, 2);
    expect((await after(page, period / 2)).floatHeight).toBeCloseTo(-height / 2, 2);
  });

  test('saves its height map as CSV, and as a grey image with its scale', async () => {
    const page = await open('#/trochoid?scene=sea');
    const { values, width } = await fieldOf(page);
    await page.getByRole('tab', { name: 'View' }).click();
    const { buffer: csv } = await download(page, 'Save height map as CSV');
    expect(Number(String(csv).trim().split('\n').at(-1).split(',')[1])).toBeCloseTo(values[0], 4);

    const { name, buffer } = await download(page, 'Save height map as image');
    const [black, white] = /black_(.*)m_white_(.*)m_side/.exec(name).slice(1).map(Number);
    const { data } = PNG.sync.read(buffer);
    const misses = values.filter((value, i) => {
      const [row, column] = [width - 1 - Math.floor(i / width), i % width];
      const grey = data[4 * (3 * row * 3 * width + 3 * column)] / 255;
      return Math.abs(grey - (value - black) / (white - black)) > 1 / 255;
    });
    expect(misses).toEqual([]);
    expect(data.some((value, i) => i % 4 === 0 && value !== data[i + 2])).toBe(false);
  });

  test('turns into a sea, whose significant height is measured', async () => {
    const page = await open('#/trochoid?sharpness=0.3');
    await press(page, '3-D sea');
    await settingsOf(page);
    const { significantHeight, deviation } = await after(page, 120);
    expect(significantHeight / deviation).toBeCloseTo(4, 0);
    expect(await page.locator('.readout').innerText()).toBe(
      `significant wave height ${significantHeight.toPrecision(3)} m`,
    );
  });
});
