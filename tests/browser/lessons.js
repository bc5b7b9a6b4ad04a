/** Works through a lesson's pages. */
import { press } from './browser.js';

const numbersIn = (words) =>
  words.match(/−?\d+(\.\d+)?/g).map((each) => Number(each.replace('−', '-')));
export const conclusionsOf = async (page) =>
  (await page.locator('.conclusion').allInnerTexts()).map(numbersIn);
export const ready = (page) =>
  page.locator('.lesson [aria-disabled=false]', { hasText: 'Record' }).waitFor();

export const frozen = (page) => page.getByText('Drag the two rings into place.').waitFor();

export async function onward(page) {
  const [at] = numbersIn(await page.locator('.lesson-head h2').innerText());
  await press(page, 'Continue');
  await page.locator('.lesson-head h2:focus', { hasText: `${at + 1} of` }).waitFor();
}

/** Measures each of the page's trials with `measure`, and records it. */
export async function recordAll(page, measure) {
  const trials = page.locator('.trials button');
  await trials.first().waitFor();
  for (let i = 0; i < (await trials.count()); i++) {
    await trials.nth(i).and(page.locator('[aria-current=true]')).waitFor();
    await page.evaluate(() => minamo.readings());
    await measure(i);
    await ready(page);
    await press(page, 'Record');
    await trials.nth(i).locator('.icon').waitFor();
  }
  await onward(page);
}
