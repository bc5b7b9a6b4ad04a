import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { defaultsOf } from '../../src/core/settings.ts';
import { Additions } from '../../src/experiments/cell/music/additions.ts';
import { specs } from '../../src/experiments/cell/settings.ts';

const OWN = { surface: 'clean', meniscus: 0 };
const WITH_BOTH = { surface: 'film', meniscus: 0.5 };

/** A session that has just opened with these settings. */
function open(changes = {}) {
  const events = new EventTarget();
  const send = (event) => events.dispatchEvent(new Event(event));
  const cell = { settings: {}, send };
  cell.adjust = (changed, _origin, request) => {
    // The lab also sends this before a change, if it has a notice to remove.
    send('change');
    cell.settings = { ...cell.settings, ...changed };
    cell.multiples = request?.multiples;
    send('change');
  };
  cell.additions = new Additions({
    settings: () => cell.settings,
    adjust: cell.adjust,
    canAdjust: () => true,
    on: (event, listener) => events.addEventListener(event, listener),
  });
  send('change');
  cell.settings = { ...defaultsOf(specs), ...changes };
  send('change');
  return cell;
}

function listening(changes) {
  const cell = open(changes);
  cell.additions.add();
  return cell;
}

beforeEach(() => {
  const items = new Map();
  vi.stubGlobal('sessionStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  });
});
afterEach(() => vi.unstubAllGlobals());

test.each([(cell) => cell.additions.remove(), (cell) => cell.send('start')])(
  'the user’s dish comes back, with one tone at a strength that suits it: %#',
  (end) => {
    const cell = listening();
    expect(cell.settings).toMatchObject(WITH_BOTH);
    end(cell);
    expect(cell).toMatchObject({ settings: OWN, multiples: ['pattern', 0, 0] });
    cell.additions.add();
    expect(cell.settings).toMatchObject(WITH_BOTH);
  },
);

test('a film that the dish already had stays, and so does the strength', () => {
  const cell = listening({ surface: 'film' });
  cell.additions.remove();
  expect(cell).toMatchObject({ settings: { surface: 'film', meniscus: 0 }, multiples: undefined });
});

test('what the user has changed meanwhile is neither added again nor removed', () => {
  const cell = listening();
  cell.adjust({ meniscus: 0.3, surface: 'clean' });
  cell.additions.add();
  expect(cell.settings.surface).toBe('clean');
  cell.adjust({ surface: 'film' });
  cell.additions.remove();
  expect(cell.settings).toMatchObject({ surface: 'film', meniscus: 0.3 });
});

test('a reload removes them, even if the address was too late to follow their removal', () => {
  const cell = listening({ width: 30 });
  const address = cell.settings;
  cell.additions.remove();
  expect(open(address).settings).toMatchObject({ ...OWN, width: 30 });
});

test('a reload keeps the same set-up if the user chose it, or if it is another dish', () => {
  const cell = listening();
  expect(open({ ...WITH_BOTH, width: 40 }).settings).toMatchObject(WITH_BOTH);
  cell.additions.remove();
  cell.adjust(WITH_BOTH);
  expect(open(cell.settings).settings).toMatchObject(WITH_BOTH);
});

test('it works with no storage', () => {
  vi.stubGlobal('sessionStorage', undefined);
  const cell = listening();
  cell.additions.remove();
  expect(cell.settings).toMatchObject(OWN);
});
