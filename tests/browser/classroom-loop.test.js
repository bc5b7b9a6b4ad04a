/** A whole period with no network: a teacher sets an activity, three students do it, and the teacher marks it. */
import { chromium } from 'playwright';
import { expect, inject, onTestFinished, test } from 'vitest';
import { QUIET } from '../../scripts/chromium.js';
import { text as handInText } from '../../src/classroom/hand-in/strings.ts';
import { text as lessonText } from '../../src/classroom/lessons/strings.ts';
import { text as measureText } from '../../src/classroom/measure/strings.ts';
import { inLanguage } from '../../src/core/text.ts';
import { mean, NO_GPU } from './browser.js';
import { fakeCamera } from './camera.js';
import { download, enter, tablesOf } from './classroom.js';
import { PENDULUM, teacherAt, writePendulum } from './editor.js';
import { startHost } from './host.js';

const camera = fakeCamera();

/** s, for a swing of 10°, to second order in the angle. */
const periodOf = (length) =>
  2 * Math.PI * Math.sqrt(length / 9.81) * (1 + (Math.PI / 18) ** 2 / 16);
const NUMBER = { question: 'What is the period of a 9 m rope?', value: 6, tolerance: 0.3 };
/** The editor's own tolerance for rows and for a result, as a share of the true value. */
const TOLERANCE = 0.1;

/** `cycles` is how many each student really times at each length, with the stopwatch set to 5. */
const STUDENTS = [
  {
    name: 'Aki',
    language: 'ja',
    choice: 1,
    cycles: [5.05, 4.9, 5.1],
    written:
      'ロープを四倍に長くすると、周期はおよそ二倍になりました。両対数グラフの傾きが半分なので、周期は長さの平方根に比例すると考えます。時計を押すのが遅れた回もあります。',
    number: '６．１',
  },
  {
    name: 'Aki',
    language: 'en',
    choice: 1,
    cycles: [4.95, 5.1, 5],
    written: 'It is <b>longer</b>.',
    number: '5.9 s',
  },
  {
    name: 'Ben',
    language: 'en',
    choice: 0,
    cycles: [5, 5.05, 4],
    written: 'It doubles.',
    number: '18',
  },
];

/** The least-squares fit of y = factor·x^exponent to the logarithms, with the exponent's standard error. */
function powerLaw(rows) {
  const [us, vs] = [0, 1].map((column) => rows.map((row) => Math.log(row[column])));
  const [u, v] = [mean(us), mean(vs)];
  const variance = mean(us.map((each) => (each - u) ** 2));
  const exponent = mean(us.map((each, i) => (each - u) * (vs[i] - v))) / variance;
  const scatter = mean(us.map((each, i) => (vs[i] - v - exponent * (each - u)) ** 2));
  const error = Math.sqrt(scatter / variance / (rows.length - 2));
  return { exponent, error, factor: Math.exp(v - exponent * u) };
}

/** One for each page, and one for the result. Only the teacher can mark the written answer. */
function marksOf({ choice, number }, rows) {
  const isNear = (value, truth) => Math.abs(value / truth - 1) <= TOLERANCE;
  const rightRows = rows.filter(([length, period]) => isNear(period, periodOf(length)));
  return [
    Number(choice === PENDULUM.right),
    Number((rightRows.length / rows.length).toFixed(2)),
    undefined,
    Number(Math.abs(parseFloat(number.normalize('NFKC')) - periodOf(9)) <= NUMBER.tolerance),
    Number(isNear(powerLaw(rows).exponent, 0.5)),
  ];
}

const totalOf = (marks) => Number(marks.reduce((sum, mark = 0) => sum + mark, 0).toFixed(2));
const tap = (page, name) => page.getByRole('button', { name, exact: true }).tap();

/** A browser profile that has stored the app. Returns a way to open a link in a new page of it. */
async function newProfile(browser, home, faults, options) {
  const context = await browser.newContext({
    hasTouch: true,
    viewport: { width: 390, height: 844 },
    permissions: ['camera', 'clipboard-read', 'clipboard-write'],
    ...options,
  });
  context.setDefaultTimeout(60_000);
  context.on('weberror', (fault) => faults.push(fault.error().message));
  context.on('request', (request) => request.url().includes(home) || faults.push(request.url()));
  async function open(link) {
    const page = await context.newPage();
    await page.goto(link);
    await page.evaluate(() => minamo.ready.then(minamo.pause));
    return page;
  }
  const first = await open(`${home}#/swing`);
  await first.locator('.offline-mark').waitFor();
  await first.close();
  return open;
}

/** A screenshot of each frame of the code in the open dialog. */
async function screensOf(page) {
  const dialog = page.locator('dialog[open]').last();
  const code = dialog.locator('.qr-code');
  await code.waitFor();
  const controls = dialog.locator('.frame-controls');
  if ((await controls.count()) === 0) return [await code.screenshot()];
  const count = Math.max(...(await controls.innerText()).match(/\d+/g).map(Number));
  const screens = [];
  while (screens.length < count) {
    await controls.locator('button').last().tap();
    screens.push(await code.screenshot());
  }
  return screens;
}

async function writeActivity(page) {
  const teacher = teacherAt(page);
  const { words } = teacher;
  await writePendulum(teacher);
  await teacher.openPage(2);
  await teacher.choose(words.tool, 'Stopwatch');
  await teacher.addPage('number');
  await teacher.type(words.question, NUMBER.question);
  await teacher.type(words.rightValue, String(NUMBER.value));
  await teacher.type(words.tolerance, String(NUMBER.tolerance));
  await teacher.type(words.unit, 's');
  const link = await teacher.share();
  return { link, screens: await screensOf(page), file: await download(page, 'Save as file') };
}

/** Works through to the Hand in page, and returns the rows in the student's table. */
async function doActivity(page, { name, language, choice, cycles, written, number }) {
  const [words, { stopwatch, record }] = [lessonText, measureText].map((text) =>
    inLanguage(language, text),
  );
  const lesson = page.locator('.lesson');
  const pause = () => page.evaluate(() => minamo.readings().then(minamo.pause));
  async function turnTo(at) {
    await tap(lesson, words.carryOn);
    await lesson.locator('h2', { hasText: words.pageOf(String(at), '5') }).waitFor();
  }
  await lesson.getByRole('radio', { name: PENDULUM.choices[choice] }).tap();
  await turnTo(2);

  const shown = [];
  for (const [i, length] of PENDULUM.lengths.entries()) {
    const trial = lesson.locator('.trials button').nth(i);
    await trial.and(page.locator('[aria-current=true]')).waitFor();
    await pause();
    await tap(lesson, stopwatch.start);
    await page.evaluate((seconds) => minamo.advance(seconds), cycles[i] * periodOf(length));
    await tap(lesson, stopwatch.stop);
    await lesson.locator('[aria-disabled=false]', { hasText: record }).tap({ trial: true });
    shown.push([
      length,
      expect.closeTo(parseFloat(await lesson.getByRole('timer').innerText()) / 5, 1.7),
    ]);
    await tap(lesson, record);
    await trial.locator('.icon').waitFor();
  }
  await turnTo(3);
  await lesson.getByRole('textbox', { name: words.yourAnswer }).fill(written);
  await turnTo(4);
  await lesson.getByRole('textbox', { name: words.yourNumber('s') }).fill(number);
  await turnTo(5);
  await lesson.locator('minamo-name input').fill(name);
  await lesson.getByText(inLanguage(language, handInText).finished).waitFor();
  await lesson.locator('.qr-code').waitFor();
  await pause();
  const [{ rows }] = await tablesOf(page);
  expect(rows).toEqual(shown);
  return rows;
}

test(
  'an activity is set, done, collected and marked with no server',
  { tags: 'slow' },
  async () => {
    const browser = await chromium.launch({
      executablePath: inject('chromium'),
      args: [...QUIET, ...NO_GPU, ...camera.flags],
    });
    onTestFinished(() => browser.close());
    const host = await startHost({ '/': inject('outDir') });
    const [home, faults, profiles] = [host.url('/'), [], []];
    const openAsTeacher = await newProfile(browser, home, faults, {
      locale: 'en',
      viewport: { width: 1180, height: 820 },
    });
    for (const { language } of STUDENTS)
      profiles.push(await newProfile(browser, home, faults, { locale: language }));
    host.stop();
    await expect(fetch(home)).rejects.toThrow('fetch failed');

    const teacher = await openAsTeacher(`${home}#/swing?pump=0&stroke=0`);
    const activity = await writeActivity(teacher);
    const rows = [];

    // The first student follows the link, and shows a moving code.
    const first = await profiles[0](activity.link);
    rows.push(await doActivity(first, STUDENTS[0]));
    await tap(first, inLanguage('ja', handInText).enlarge);
    const screens = await screensOf(first);
    expect(screens.length).toBeGreaterThan(1);
    await first.close();

    // The second scans the teacher's screen, and copies text.
    await camera.showScreens(activity.screens);
    const second = await profiles[1](`${home}#/swing`);
    await enter(second, 'Lessons');
    await tap(second, 'Scan');
    rows.push(await doActivity(second, STUDENTS[1]));
    await tap(second, 'Copy as text');
    await second.getByText('Copied.').waitFor();
    const copied = await second.evaluate(() => navigator.clipboard.readText());
    await second.close();

    // The third opens a file, and saves one.
    const third = await profiles[2](`${home}#/swing`);
    await enter(third, 'Lessons');
    await third.getByLabel('Open a file').setInputFiles(activity.file);
    rows.push(await doActivity(third, STUDENTS[2]));
    const file = await download(third, 'Save as file');
    await third.close();

    const names = ['Aki', 'Aki (2)', 'Ben'];
    const collected = (count) =>
      expect
        .poll(() => teacher.locator('.handed-in .title').allInnerTexts())
        .toEqual(names.slice(0, count));
    await teacher.reload();
    await teacher.evaluate(() => minamo.ready.then(minamo.pause));
    await camera.showScreens(screens);
    await enter(teacher, 'For teachers');
    await tap(teacher, 'Collect');
    await tap(teacher, 'Scan');
    await collected(1);
    await tap(teacher, 'Paste');
    await teacher
      .getByRole('textbox', { name: 'Paste one or more' })
      .fill(`Here is mine: ${copied}`);
    await tap(teacher, 'Add');
    await collected(2);
    await teacher.getByLabel('Open files').setInputFiles(file);
    await collected(3);

    await tap(teacher, 'Show results and marks');
    const fit = await teacher.locator('.pooled-fit').innerText();
    const [, n, error, factor] = /n = ([\d.]+)\s±\s([\d.]+).*A = ([\d.]+)/s.exec(fit);
    const rounded = (value, like) => value.toFixed(like.split('.')[1].length);
    const pooled = powerLaw(rows.flat());
    expect(fit).toContain('9 points');
    expect([n, error, factor]).toEqual([
      rounded(pooled.exponent, n),
      rounded(pooled.error, error),
      rounded(pooled.factor, factor),
    ]);
    expect(Math.abs(n - 0.5)).toBeLessThan(2 * error);

    await teacher.locator('#tab-class-predictions').tap();
    await expect.poll(() => teacher.locator('.poll li b').allInnerTexts()).toEqual(['1', '2']);

    const marks = STUDENTS.map((student, i) => marksOf(student, rows[i]));
    expect(marks.map(totalOf)).toEqual([4, 4, 0.67]);
    const signs = { 0: '✗', 1: '✓', undefined: '?' };
    const cellsOf = (own) => [
      ...own.map((mark) => signs[mark] ?? String(mark)),
      String(totalOf(own)),
    ];
    const grid = async () =>
      (await teacher.locator('.markbook td').allInnerTexts()).map((cell) => cell.split('\n')[0]);
    await teacher.locator('#tab-class-marks').tap();
    await tap(teacher, 'Show names');
    await expect.poll(grid).toEqual(marks.flatMap(cellsOf));
    expect(await teacher.locator('.markbook tbody th').allInnerTexts()).toEqual(names);

    const given = teacher.locator('.marking .given');
    await tap(teacher, '3. Explain');
    expect(await given.innerText()).toBe(STUDENTS[0].written);
    await tap(teacher, '1');
    await tap(teacher, 'Next student');
    await expect.poll(() => given.innerText()).toBe(STUDENTS[1].written);
    await tap(teacher, '0.5');
    await teacher.getByRole('textbox', { name: 'Comment' }).fill('Longer, but by how much?');
    await tap(teacher, 'All marks');
    [marks[0][2], marks[1][2]] = [1, 0.5];
    await expect
      .poll(async () => (await grid()).filter((cell) => cell.endsWith('*')))
      .toEqual(['✓*', '0.5*']);

    const headings = ['1. Predict', '2. Measure', '3. Explain', '4. Question', 'Result'];
    const comments = headings.map((heading) => `Comment on ${heading}`);
    const table = [
      ['Name', 'Group', ...headings, 'Total', 'Out of', 'Not marked', ...comments],
      ...marks.map((own, i) => [
        names[i],
        undefined,
        ...own,
        totalOf(own),
        5,
        Number(own.includes(undefined)),
        ...Array(5)
          .fill()
          .with(2, i === 1 ? 'Longer, but by how much?' : undefined),
      ]),
    ];
    const csv = (await download(teacher, 'Export CSV')).buffer.toString();
    expect(csv.trim().split('\r\n')).toEqual(
      table.map((row) => row.map((cell) => JSON.stringify(cell)).join()),
    );
    expect(faults).toEqual([]);
  },
);
