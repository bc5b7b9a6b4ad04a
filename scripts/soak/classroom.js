/**
 * The soak of the notebook and the lessons, with several students on one device. Whatever a student
 * writes carries their id, and so can be traced.
 */
import { actOnce } from './actions.js';
import { readWork } from './student-work.js';

const NAMES = ['Aki', 'Ben', '3班', '<i>Dee', ''];
const LESSONS = ['1', '1-3ZP', '2-01R-3', '2&group=5', '5-G1H', '6'];
/** Any number past a lesson's end opens its Hand in page. */
const HAND_IN_PAGE = 99;
const SIGNED = /~(\w+)~/g;

async function tap({ user, random, say }, role, share = random.share()) {
  const control = await user.find(role, share);
  if (!control) return false;
  say(`tap ${role} “${control.name}”`);
  await user.tap(control);
  if (random.chance(0.1)) await user.tap(control);
  await settle(user);
  return true;
}

/** Waits for what was asked of the app, and for the controls that have just appeared to take taps. */
function settle({ page }) {
  return page.evaluate(async () => {
    await minamo.readings();
    await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations())
      if (animation.animationName === 'ignore-taps') animation.finish();
  });
}

async function typeIn({ user, say }, role, share, words) {
  const control = await user.find(role, share);
  if (!control) return false;
  say(`type “${words}” in “${control.name}”`);
  await user.page.evaluate(({ x, y, width, height }) => {
    document.elementFromPoint(x + width / 2, y + height / 2)?.focus();
  }, control);
  // A notice may have been in the way.
  if (await user.page.evaluate(() => document.activeElement.matches(':read-write')))
    await user.page.keyboard.insertText(words);
  return true;
}

async function write(turn) {
  const { student, random } = turn;
  await typeIn(turn, 'writing', random.share(), ` ~${student}~${random.whole(0, 999)}`);
}

async function startAsSomeoneNew(turn) {
  if (await typeIn(turn, 'newName', 0, turn.random.pick(NAMES)))
    await turn.user.page.keyboard.press('Enter');
}

async function openLesson({ user, random, say }) {
  const page = random.chance(0.25) ? HAND_IN_PAGE : random.whole(1, 7);
  const fragment = `#/lesson?code=${random.pick(LESSONS)}&page=${page}`;
  say(`go to ${fragment}`);
  await user.travel(fragment);
}

async function openNotebook(turn) {
  await turn.user.leaveDialogs();
  await tap(turn, 'notebook');
}

async function measure(turn) {
  turn.say('open the swing');
  await turn.user.leaveDialogs();
  await turn.user.page.evaluate(() => minamo.open('swing').then(() => minamo.advance(6)));
  await tap(turn, 'measure');
}

async function importTable({ user, student, say }) {
  say('import a table');
  const csv = `x,note\n1,~${student}~\n2,b\n`;
  await user.page.evaluate((text) => minamo.notebook.import(new File([text], 'a.csv')), csv);
}

async function pressKey({ user, random, say }) {
  const key = random.pick(['Control+z', 'Control+z', 'Control+y', 'Escape']);
  say(`press ${key}`);
  await user.page.keyboard.press(key);
}

async function goBack({ user, say }) {
  if (!(await user.page.evaluate(() => navigation.canGoBack))) return;
  say('go back');
  await user.travel('back');
}

async function reload({ user, say }) {
  say('reload');
  await user.page.reload();
  await user.page.evaluate(() => minamo.ready);
}

/** Each action, after its weight. */
const ACTIONS = [
  [24, (turn) => tap(turn, 'classroom')],
  [20, (turn) => tap(turn, 'answer')],
  [16, write],
  [8, startAsSomeoneNew],
  [4, openLesson],
  [2, openNotebook],
  [1, measure],
  [1, importTable],
  [3, pressKey],
  [1, goBack],
  [1, reload],
];

function otherAuthorIn(text, owner) {
  return [...text.matchAll(SIGNED)].find(([, id]) => id !== owner)?.[1];
}

/** Throws if anyone's work has changed, or is on show, while someone else had the device. */
function check(before, after) {
  for (const [id, work] of Object.entries(after.work)) {
    const author = otherAuthorIn(work, id);
    if (author) throw new Error(`What ${author} wrote is in the work of ${id}`);
  }
  for (const [id, work] of Object.entries(before.work)) {
    const hadDevice = id === before.student || id === after.student;
    const erased = !(id in after.work) && before.removed.includes(id);
    if (!hadDevice && !erased && after.work[id] !== work)
      throw new Error(`The work of ${id} changed in other hands:\n${work}\n${after.work[id]}`);
  }
  const shown = otherAuthorIn(after.screen, after.student);
  if (shown) throw new Error(`What ${shown} wrote is on show to ${after.student}`);
}

/** @returns {import('./run.js').Part} */
export function classroomPart() {
  let last;
  let handOvers = 0;
  return {
    // Print leads out of the page.
    avoided: '.printed .primary',
    async begin({ page }) {
      await page.evaluate(() => minamo.open('swing'));
      last = await page.evaluate(readWork);
    },
    async act(user, random, say) {
      await actOnce(ACTIONS, { user, random, student: last.student, say });
      await settle(user);
      const now = await user.page.evaluate(readWork);
      check(last, now);
      if (now.student !== last.student) handOvers++;
      last = now;
    },
    async end() {
      const students = Object.values(last.work);
      const texts = students.join().match(SIGNED)?.length ?? 0;
      const line = `${students.length} students, ${handOvers} hand-overs, ${texts} traced texts in storage`;
      return { lines: [line], faults: [] };
    },
  };
}
