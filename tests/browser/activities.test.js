import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { packActivity } from '../../src/classroom/activities/receive.ts';
import { toolsOf } from '../../src/classroom/activities/trials.ts';
import fixture from '../fixtures/activity-1.json';
import { NO_GPU, noticesOf, press, useBrowser } from './browser.js';
import { fakeCamera } from './camera.js';
import { carryOn, enter, tablesOf } from './classroom.js';
import { teacherAt } from './editor.js';
import { onward, recordAll } from './lessons.js';

const camera = fakeCamera();
const open = useBrowser([...NO_GPU, ...camera.flags], { hasTouch: true, permissions: ['camera'] });
const slow = { tags: ['slow'] };

const packet = packActivity(fixture);
const title = (page) => page.locator('.lesson h3', { hasText: fixture.title });

async function work(page) {
  await onward(page, 'Continue');
  await page.getByRole('radio', { name: 'It gets longer' }).check();
  await onward(page, 'Continue');
  await recordAll(page, () => press(page, 'Skip to end'));
  await page.getByRole('textbox', { name: 'Your answer (N/m)' }).fill('２０，１ N/m');
}

test(
  'an activity opens from its link, at a short address that survives a reload',
  slow,
  async () => {
    const page = await open(`#/activity?data=${packet}`);
    await page.waitForURL(/#\/activity\?id=aspring00001$/);
    await work(page);
    const [{ rows }] = await tablesOf(page);
    for (const [mass, period] of rows)
      expect(period).toBeCloseTo(2 * Math.PI * (mass / 20) ** 0.5, 2);
    expect(rows).toHaveLength(3);
    await page.waitForURL(/page=4/);
    await page.reload();
    await carryOn(page);
    expect(await page.getByRole('textbox', { name: /Your answer/ }).inputValue()).toBe(
      '２０，１ N/m',
    );
  },
);

test('the Lessons dialog takes text and files, and undoes a removal', slow, async () => {
  const page = await open('#/activity?id=aspring00001');
  expect(await noticesOf(page)).toContain('not on this device');
  await enter(page, 'Lessons');
  await page.getByRole('textbox', { name: 'Code from your teacher' }).fill(packet.slice(0, -20));
  await press(page, 'Open');
  await page.getByText('The end of this text is missing.').waitFor();
  const file = { name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from(packet) };
  await page.getByLabel('Open a file').setInputFiles(file);
  await title(page).waitFor();
  await page.goto(page.url().replace(/#.*/, '#/spring'));
  await enter(page, 'Lessons');
  await press(page, `Remove ${fixture.title}`);
  await page.locator('minamo-lessons').getByRole('button', { name: 'Undo' }).click();
  await page.getByRole('button', { name: /^Mass on a spring/ }).click();
  await title(page).waitFor();
});

test('Scan opens an activity, a lesson and a set-up, and never another site', slow, async () => {
  const page = await open('#/spring');
  const { origin } = new URL(page.url());
  const scan = async (shown) => {
    await shown;
    await enter(page, 'Lessons');
    await press(page, 'Scan');
  };
  await scan(camera.showCodes(['https://school.example/']));
  await page.getByText('This is not a lesson, an activity or a set-up').waitFor();
  await press(page, 'Close');
  await scan(camera.showCodes(['https://school.example/#/swing?length=3']));
  await page.waitForURL(/#\/swing\?length=3/);
  await scan(camera.showCodes(['https://school.example/#/lesson?code=5']));
  await page.locator('.lesson h3').waitFor();
  await scan(camera.show(packet));
  await title(page).waitFor();
  expect(new URL(page.url()).origin).toBe(origin);
});

test('a preview leaves no work behind, and leads back', slow, async () => {
  const stored = JSON.stringify({ version: 1, items: [fixture] });
  const page = await open('#/activity?id=aspring00001&preview', {
    before: `localStorage.setItem('minamo.activities', ${JSON.stringify(stored)})`,
  });
  await work(page);
  await press(page, 'End preview');
  await page.locator('dialog[open]').waitFor();
  expect(await page.locator('.lesson').count()).toBe(0);
  expect(await tablesOf(page)).toEqual([]);
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => /lessons|received|unsaved/.test(key))).toEqual([]);
});

test('the still code in the sharing dialog is a link that opens the activity', slow, async () => {
  const page = await open('#/swing', { viewport: { width: 1180, height: 820 } });
  const teacher = teacherAt(page);
  await teacher.startFromStage();
  await teacher.openPage(0);
  await teacher.type(teacher.words.title, 'Swings of several lengths, for class 3B');
  const link = await teacher.share();
  await page.getByRole('switch', { name: 'Single QR code' }).check();
  const { data, width, height } = PNG.sync.read(await page.locator('.qr-code').screenshot());
  const scanned = jsQR(new Uint8ClampedArray(data), width, height).data;
  expect(scanned).toBe(link);

  const student = await open(new URL(scanned).hash);
  await student.locator('.lesson h3', { hasText: 'Swings' }).waitFor();
  expect(await student.locator('.lesson .ask').innerText()).toContain('Measure “Period”');
});

const EXPERIMENTS = Object.keys(import.meta.glob('../../src/experiments/*/manifest.ts')).map(
  (path) => path.split('/').at(-2),
);

test.each(EXPERIMENTS)('%s has every tool that an activity may name', slow, async (experiment) => {
  const tools = Object.entries(toolsOf(experiment)).map(([tool, units]) => ({
    tool,
    quantity: Object.keys(units)[0],
    table: tool,
  }));
  const graph = { ...fixture.tables[0].graph, x: 'value', y: 'value', theory: false };
  const page = await open(`#/${experiment}`);
  for (const [i, measuring] of tools.entries()) {
    const { table, quantity } = measuring;
    const columns = [{ id: 'value', heading: 'Value', kind: 'measured', quantity }];
    const trials = [{ label: '', experiment, settings: {} }];
    const activity = {
      ...fixture,
      revision: i + 1,
      tables: [{ id: table, title: '', columns, graph }],
      pages: [{ id: 0, kind: 'measure', ask: `Use ${table}.`, trials, measuring }],
    };
    await page.evaluate(
      (data) => (location.hash = `#/activity?data=${data}`),
      packActivity(activity),
    );
    await page.getByText(`Use ${table}.`).waitFor();
    await page.locator('.lesson-bar').getByRole('button', { name: 'Record' }).waitFor();
    for (const handle of await page.locator('.probe').all())
      expect(await handle.evaluate((each) => each.closest('.touch-stage'))).toBeNull();
  }
});
