import { afterEach, describe, expect, test, vi } from 'vitest';
import { SHARED_QUANTITIES } from '../../src/classroom/measure/quantities.ts';
import {
  language,
  LANGUAGES,
  onLanguageChange,
  preferredLanguage,
  setLanguage,
} from '../../src/core/text.ts';

const tables = import.meta.glob('../../src/**/*strings.ts', { eager: true, import: 'text' });
const manifests = import.meta.glob('../../src/**/manifest.ts', { eager: true, import: 'manifest' });
const entries = import.meta.glob('../../src/experiments/*/gallery.ts', {
  eager: true,
  import: 'entry',
});
const notebooks = import.meta.glob('../../src/experiments/*/notebook.ts', {
  eager: true,
  import: 'notebook',
});

function notebookWords({ quantities, theory }) {
  const named = Object.entries({ ...quantities, ...theory?.curves }).map(
    ([id, { label, note }]) => [id, [label, note].flatMap((words) => words?.() ?? [])],
  );
  return {
    ...Object.fromEntries(named),
    imports: theory?.imports ? { ...theory.imports.labels(), name: theory.imports.name() } : {},
  };
}

const sources = [
  ...Object.entries({ ...notebooks, 'shared quantities': { quantities: SHARED_QUANTITIES } }).map(
    ([path, notebook]) => [path, () => notebookWords(notebook)],
  ),
  ...Object.entries(tables),
  ...Object.entries(manifests).map(([path, { title }]) => [path, () => ({ title: title() })]),
  ...Object.entries(entries).map(([path, { about }]) => [path, () => ({ about: about() })]),
].map(([path, read]) => [path.replace('../../src/', ''), read]);

/** Entries of the Japanese tables that hold no Japanese: units, symbols and names. */
const UNTRANSLATED = {
  'kits/liquid/audio/strings.ts': ['hertz', 'tick'],
  'kits/liquid/graphs/strings.ts': ['section.across', 'section.ruler', 'scope.time', 'growth.time'],
  'experiments/dish/graphs/strings.ts': ['gauge.inG', 'gauge.about', 'stability.frequency'],
  'ui/strings.ts': ['betweenSentences'],
};
const JAPANESE = /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}（）：、。]/u;
/** A word in lower case that is neither a unit, a function nor part of an address. */
const ENGLISH = /\b(?!mm|cm|ms|kg|(?:sin|cos|exp|tanh|kh|kr)\b|http)[a-z]{2,}\b/;

function flatten(table, prefix = '') {
  return Object.entries(table).flatMap(([key, entry]) =>
    typeof entry === 'object' ? flatten(entry, `${prefix}${key}.`) : [[prefix + key, entry]],
  );
}

function entriesIn(code, read) {
  setLanguage(code);
  return flatten(read());
}

/** An entry's words. Its arguments are all one digit, except that the one at `place` is `other`. */
function say(entry, place, other) {
  if (typeof entry === 'string') return entry;
  const words = entry(
    ...Array.from({ length: entry.length }, (_, i) => (i === place ? other : '2')),
  );
  // An entry may give all the text of a lesson's page.
  return typeof words === 'string' ? words : Object.values(words).flat().join(' ');
}

afterEach(() => setLanguage('en'));

test('every table is found', () => {
  expect(sources.map(([path]) => path)).toEqual(
    expect.arrayContaining([...Object.keys(UNTRANSLATED), 'experiments/dish/manifest.ts']),
  );
});

describe.each(sources)('%s', (path, read) => {
  test('has the same entries in every language, with as many arguments', () => {
    const shapeIn = (code) =>
      entriesIn(code, read).map(([key, entry]) => [key, typeof entry === 'string' || entry.length]);
    for (const code of LANGUAGES) {
      expect(Object.fromEntries(shapeIn(code))).toEqual(Object.fromEntries(shapeIn('en')));
    }
  });

  test('uses every argument', () => {
    const ignores = (entry, place) =>
      ['9', false].every((other) => say(entry, place, other) === say(entry));
    const ignoresOne = ([, entry]) =>
      typeof entry === 'function' &&
      Array.from({ length: entry.length }).some((_, place) => ignores(entry, place));
    for (const code of LANGUAGES) expect(entriesIn(code, read).filter(ignoresOne)).toEqual([]);
  });

  test('is Japanese where it should be', () => {
    const said = entriesIn('ja', read).map(([key, entry]) => [key, say(entry)]);
    const untranslated = said.filter(([, words]) => !JAPANESE.test(words)).map(([key]) => key);
    expect(untranslated).toEqual(UNTRANSLATED[path] ?? []);
    expect(said.filter(([, words]) => ENGLISH.test(words))).toEqual([]);
  });
});

/** Other words for ideas that have a term in docs/guide/glossary.md. */
const AVOIDED = {
  en: /\b(onsets?|dippers?|tongues?|guard|head start|stage)\b/i,
  ja: /計時|ゲイン|利得|閾値|周波数|定常波|未保存|スイープ/,
};

test.each(LANGUAGES)('%s keeps to the terms of the glossary', (code) => {
  const found = sources.flatMap(([path, read]) =>
    entriesIn(code, read).flatMap(([key, entry]) =>
      AVOIDED[code].test(say(entry)) ? `${path} ${key}` : [],
    ),
  );
  expect(found).toEqual([]);
});

test.each([
  [['ja-JP', 'en-US'], 'ja'],
  [['en-GB', 'ja'], 'en'],
  [['de', 'JA_jp', 'en'], 'ja'],
  [['jam', 'fr'], 'en'],
  [[], 'en'],
])('a browser that asks for %j gets %s', (tags, chosen) => {
  expect(preferredLanguage(tags)).toBe(chosen);
});

test('a listener hears each real change, until it is ended', () => {
  const heard = vi.fn(() => language);
  const ending = new AbortController();
  onLanguageChange(heard, ending.signal);
  for (const code of ['en', 'ja', 'ja', 'en']) setLanguage(code);
  ending.abort();
  setLanguage('ja');
  expect(heard.mock.results.map(({ value }) => value)).toEqual(['ja', 'en']);
});
