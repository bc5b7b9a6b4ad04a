/** The ripple tank on a screen that is wider than it is tall. */
import { expect, test } from 'vitest';
import {
  COARSE,
  fieldOf,
  meanGap,
  pictureOf,
  SOFTWARE_WEBGPU,
  spread,
  useBrowser,
} from './browser.js';

const [SIDEWAYS, UPRIGHT] = [
  { width: 844, height: 390 },
  { width: 390, height: 844 },
];
const open = useBrowser(SOFTWARE_WEBGPU, { ...COARSE, viewport: SIDEWAYS, hasTouch: true });

const TANK = '#/tank?width=150&frequency=10&quality=low';

const stageOf = (page) => page.locator('[data-stage]').boundingBox();
const advance = (page, seconds) => page.evaluate((time) => minamo.advance(time), seconds);

/** The place on the screen of a point that is given in mm. */
async function placeOf(page, right, up) {
  const { x, y, height } = await stageOf(page);
  return [x + height * (0.5 + right / 150), y + height * (0.5 - up / 150)];
}

test(
  'the waves do not depend on the screen, and a tap beside the square reaches it',
  { tags: ['slow'] },
  async () => {
    const page = await open(`?backend=cpu${TANK}&objects=`);
    const { width, height } = await stageOf(page);
    expect(width / height).toBeCloseTo(2, 2);
    await page.touchscreen.tap(...(await placeOf(page, 130, 0)));
    await advance(page, 0.05);
    const rms = () => page.evaluate(async () => (await minamo.readings()).rms);
    const before = await rms();
    await advance(page, 0.4);
    expect(await rms()).toBeGreaterThan(Math.max(1e-4, 100 * before));

    const fields = [];
    for (const turned of [SIDEWAYS, UPRIGHT]) {
      await page.evaluate(() =>
        minamo.set({ objects: 'dipper~0~0~0' }).then(() => minamo.reset(1)),
      );
      await advance(page, 0.5);
      await page.setViewportSize(turned);
      await advance(page, 0.5);
      fields.push(await fieldOf(page));
    }
    expect(fields[1]).toEqual(fields[0]);
  },
);

test(
  'the picture keeps its size while an object is selected and dragged',
  { tags: ['slow'] },
  async () => {
    const page = await open(`?backend=cpu${TANK}&objects=lens~2~0~0~0~80~80`);
    const stage = await stageOf(page);
    await page.mouse.move(...(await placeOf(page, 0, 0)));
    await page.mouse.down();
    const panel = await page.locator('.tank-panel').boundingBox();
    expect(await stageOf(page)).toEqual(stage);
    expect(panel.x).toBeGreaterThan(stage.x + stage.height);
    await page.mouse.move(...(await placeOf(page, 30, 10)));
    await page.mouse.up();
    await expect
      .poll(() => page.evaluate(() => minamo.settings().objects))
      .toBe('lens~2~30~10~0~80~80');
  },
);

test('every back end draws the same wide picture', { tags: ['slow'] }, async () => {
  const looks = ['shadow', 'water', 'height'];
  const pictures = [];
  for (const backend of ['cpu', 'webgpu', 'webgl2']) {
    const page = await open(`?backend=${backend}${TANK}&objects=dipper~70~25~0`);
    await advance(page, 0.7);
    for (const look of looks) {
      await page.evaluate((chosen) => minamo.set(chosen), { look });
      pictures.push(await pictureOf(page, 0));
    }
    await page.close();
  }
  looks.forEach((look, i) => {
    const [cpu, webgpu, webgl2] = pictures.filter((_, at) => at % looks.length === i);
    expect(spread(cpu), look).toBeGreaterThan(15);
    expect(meanGap(webgpu, webgl2), look).toBeLessThan(1);
    // The CPU's caustics on the floor are wider.
    expect(meanGap(webgpu, cpu) / spread(cpu), look).toBeLessThan(look === 'water' ? 0.15 : 0.1);
  });
});
