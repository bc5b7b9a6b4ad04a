/** A teacher's fingers in the activity editor. The page must have been opened with `hasTouch`. */
import { text as appText } from '../../src/app/dialogs/strings.ts';
import { text } from '../../src/classroom/activities/editor/strings.ts';
import { text as lessonText } from '../../src/classroom/lessons/strings.ts';
import { inLanguage } from '../../src/core/text.ts';

/** The pendulum's activity. Its table is the period against these lengths, with a power law for its fit. */
export const PENDULUM = {
  title: 'Pendulum',
  lengths: [1, 2, 4],
  prediction: 'What does a longer rope do to the period?',
  choices: ['It makes it shorter.', 'It makes it longer.'],
  right: 1,
  question: 'How does the period depend on the length?',
  answer: 'It goes as the square root.',
};

/** `language` is the one that the page is in. `taps` counts every tap so far, including those on boxes. */
export function teacherAt(page, language = 'en') {
  const words = inLanguage(language, text);
  const editor = page.locator('dialog.activity-editor');
  const touch = (target) => {
    teacher.taps++;
    return target.tap();
  };
  const teacher = {
    words,
    editor,
    taps: 0,
    tap: (name, within = page.locator('dialog[open]').last()) =>
      touch(within.getByRole('button', { name, exact: true })),
    box: (name) => editor.getByRole('textbox', { name, exact: true }),
    async type(name, typed) {
      await touch(teacher.box(name));
      await teacher.box(name).fill(typed);
    },
    /** A list takes one tap to open, and one to choose. */
    async choose(name, label) {
      teacher.taps += 2;
      await editor.getByRole('combobox', { name, exact: true }).selectOption({ label });
    },
    async openActivities() {
      await touch(page.locator('header [data-icon=menu]'));
      await teacher.tap(inLanguage(language, appText).menu.teacher);
      await teacher.tap(words.myActivities);
      await page.locator('dialog.my-activities[open]').waitFor();
    },
    async startFromStage() {
      await teacher.openActivities();
      await teacher.tap(words.fromStage);
      await editor.locator('.form-title').waitFor();
    },
    async copyLesson(number) {
      await teacher.openActivities();
      await teacher.tap(words.fromLesson);
      await touch(page.locator('dialog.my-activities').getByText(String(number), { exact: true }));
      await editor.locator('.outline').waitFor();
    },
    /** A narrow screen shows the outline only after Back. */
    async showOutline() {
      if (!(await editor.locator('.outline').isVisible()))
        await touch(editor.locator('[data-icon=previous]'));
    },
    /** Pages count from 1. Page 0 is the title and the locks. */
    async openPage(number) {
      await teacher.showOutline();
      await touch(editor.locator('.outline .entries > button').nth(number));
    },
    async addPage(type) {
      await teacher.showOutline();
      await teacher.tap(words.types[type], editor.locator('.add-page'));
      await editor.locator('.form-title', { hasText: words.types[type] }).waitFor();
    },
    /** It varies the setting that the form offers. */
    async makeSeries(values) {
      const box = editor.locator('.series input');
      await touch(box);
      await box.fill(values.join(' '));
      await editor.getByText(words.notMade).waitFor();
      await teacher.tap(words.makeSeries);
    },
    /** Presses `button`, lets `change` use the lab's own controls, and comes back. */
    async arrange(button, change) {
      await touch(editor.getByRole('button', { name: button, exact: true }).first());
      const bar = page.locator('minamo-arranging');
      await bar.waitFor();
      await editor.waitFor({ state: 'detached' });
      await change();
      await teacher.tap(words.useSetUp, bar);
      await editor.waitFor();
      await page.evaluate(() => minamo.readings());
    },
    async preview(use) {
      await teacher.tap(words.preview);
      await editor.waitFor({ state: 'detached' });
      await use();
      await teacher.tap(inLanguage(language, lessonText).endPreview, page);
      await editor.waitFor();
    },
    /** Leaves the sharing dialog open, and returns its link. */
    async share() {
      await teacher.tap(words.share);
      return page.locator('dialog.projected .link').textContent();
    },
  };
  return teacher;
}

/** Writes `PENDULUM` from an open swing: a prediction, the measuring, and a written question with the graph. */
export async function writePendulum(teacher) {
  const { words, editor } = teacher;
  await teacher.startFromStage();
  await teacher.makeSeries(PENDULUM.lengths);
  await teacher.addPage('prediction');
  await teacher.type(words.question, PENDULUM.prediction);
  for (const [i, choice] of PENDULUM.choices.entries())
    await teacher.type(words.choiceNumber(i + 1), choice);
  await editor.getByLabel(words.isRight(PENDULUM.right + 1)).tap();
  teacher.taps++;
  await teacher.addPage('written');
  await teacher.type(words.question, PENDULUM.question);
  await teacher.type(words.modelAnswer, PENDULUM.answer);
  await teacher.openPage(0);
  await teacher.type(words.title, PENDULUM.title);
}

/** The teacher's activities as they are stored, the latest first. */
export const storedActivities = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('minamo.activities')).items);
