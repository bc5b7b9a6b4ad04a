import { expect } from 'vitest';
import { madeUpHandIn } from '../../scripts/made-up-class.js';
import { LESSONS } from '../../src/classroom/lessons/lessons.ts';
import { rowId } from '../../src/classroom/lessons/tables.ts';
import { pack } from '../../src/classroom/transfer/packet.ts';

/** One student's hand-in for lesson 4, for `setInputFiles`. */
export const HAND_IN_FILE = {
  name: 'hand-in.txt',
  mimeType: 'text/plain',
  buffer: Buffer.from(pack('hand-in', madeUpHandIn(LESSONS[3], rowId, { uid: '1' }))),
};

export async function closeDialogs(page) {
  while (await page.locator('dialog[open]').count()) await page.keyboard.press('Escape');
}

/**
 * Opens each of the teacher's screens for activities and classes, in any language, and calls `look` with its name.
 */
export async function visitTeaching(page, look) {
  const click = (selector) => page.locator(selector).first().click();
  async function visit(selector, shows) {
    await click(selector);
    await page.locator(shows).first().waitFor();
    await look?.(shows);
  }
  async function door(place, shows) {
    await closeDialogs(page);
    await click('[data-icon=gallery]');
    await click('.teaching button');
    await visit(`.teacher-pages button:nth-child(${place})`, shows);
  }
  await door(1, 'dialog.my-activities');
  await visit('.my-activities .primary', '.activity-editor .series');
  await visit('.activity-editor .primary:not(.series *)', '.projected .qr-code');
  await door(2, '.collect .intake');
  await page.locator('.intake [type=file]').setInputFiles(HAND_IN_FILE);
  await visit('.handed-in button', 'dialog.classes');
  await click('dialog.classes [data-icon=previous]');
  await page.locator('.handed-in').waitFor();
  await look?.('.handed-in');
  await visit('.collect .class-head ~ .primary', '.class-view canvas');
  await visit('#tab-class-results', '#panel-class-results canvas');
  await visit('#tab-class-predictions', '.poll');
  await visit('#tab-class-marks', '.markbook');
  await visit('.markbook th button', '.marking');
  await page.keyboard.press('Escape');
  await visit('.collect [data-icon=previous]', 'dialog.classes .entries');
  await closeDialogs(page);
}

export const FAKE_MICROPHONE = [
  '--use-fake-device-for-media-stream',
  '--use-fake-ui-for-media-stream',
];

async function expectPictures(page, selector, width) {
  const widths = await page.locator(selector).evaluateAll((images) =>
    Promise.all(
      images.map(async (image) => {
        image.loading = 'eager';
        await image.decode();
        return image.naturalWidth;
      }),
    ),
  );
  expect(Math.min(...widths)).toBe(width);
}

/** Goes by the gallery to each other experiment, with its pictures, graphs and explanation. */
async function expectOtherExperiments(page) {
  const click = (selector) => page.locator(selector).dispatchEvent('click');
  for (const id of await page.evaluate(() => minamo.experiments.slice(1))) {
    await click('[data-icon=gallery]');
    await page.locator('dialog[open]').waitFor();
    await expectPictures(page, '.experiments img', 352);
    const link = page.locator(`.experiments a[href^='#/${id}']`);
    const title = await link.locator('.title').innerText();
    await link.dispatchEvent('click');
    await page.locator('h1', { hasText: title }).waitFor();
    await page.evaluate(() => minamo.pause());
    await expectPictures(page, '.scenes img', 152);
    await click('#tab-graphs');
    await page.locator('.graph canvas').first().waitFor();
    await click('#tab-explain');
    await page.locator('.equation').first().waitFor();
  }
  await page.evaluate(() => minamo.open('dish'));
}

/** Uses the sweep's worker, the notebook, a lesson and the teacher's screens. */
async function expectClassroom(page) {
  await page.evaluate(() => minamo.open('dish', { liquid: 'oil-20', width: 30, quality: 'low' }));
  await page.getByRole('tab', { name: 'Measure' }).click();
  for (const name of ['Threshold', 'Sweep', 'Record', 'Open the table'])
    await page.getByRole('button', { name, exact: true }).click();
  await page.locator('.notebook td').first().waitFor();
  await page.evaluate(() => (location.hash = '#/lesson?code=6'));
  await page.locator('.lesson .ask').waitFor();
  await page.evaluate(() => minamo.open('swing').then(minamo.pause));
  await visitTeaching(page);
  await page.evaluate(() => minamo.open('dish'));
}

/** Uses all that loads late: pictures, workers, graphs, sound, the benchmark, the other experiments and the classroom. */
export async function expectLateParts(page) {
  await page.getByRole('tab', { name: 'Scenes' }).click();
  await expectPictures(page, '.scenes img', 152);
  await page.getByRole('tab', { name: 'Help' }).click();
  await page.locator('.equation').waitFor();

  // Both workers have a stand-in or a notice for when they fail, so their replies are counted.
  await page.evaluate(() => {
    window.answered = new Set();
    const post = Reflect.get(Worker.prototype, 'postMessage');
    Worker.prototype.postMessage = function (message, transfer) {
      // Comlink's calls have this type, and those to a solver or a painter have none.
      if (message.type === 'APPLY') this.addEventListener('message', () => answered.add(this));
      post.call(this, message, transfer);
    };
  });
  const answered = () => page.evaluate(() => window.answered.size);
  // If the sheet has been raised, the Help tab has taken the sliders' room.
  await page.getByRole('tab', { name: 'Scenes' }).click();
  await page.getByRole('slider', { name: 'Frequency' }).press('ArrowRight');
  await expect.poll(answered).toBe(1);
  await page.getByRole('tab', { name: 'Graphs' }).click();
  await page
    .getByRole('heading', { name: 'Stability' })
    .evaluate((heading) => heading.scrollIntoView());
  await expect.poll(answered).toBe(2);

  await page.getByRole('button', { name: 'Microphone', exact: true }).click();
  await page.getByRole('meter', { name: 'Sound level' }).waitFor();
  await page.evaluate(() => minamo.pause());

  for (const name of ['Menu', 'Diagnostics', 'Benchmark'])
    await page.getByRole('button', { name }).click();
  await page.getByRole('button', { name: 'Run' }).waitFor();
  await page.keyboard.press('Escape');
  await expectOtherExperiments(page);
  await expectClassroom(page);
}
