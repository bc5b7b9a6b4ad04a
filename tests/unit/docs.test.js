import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true })
    .filter((file) => file.endsWith('.md'))
    .map((file) => join('docs', file)),
];

const SPECS = Object.entries(
  import.meta.glob('../../src/experiments/*/settings.ts', { eager: true, import: 'specs' }),
).map(([path, specs]) => [path.split('/').at(-2), specs]);

const exists = (path) => existsSync(join(ROOT, path));
const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

/** A page without its blocks of code. */
const proseOf = (page) => readFileSync(join(ROOT, page), 'utf8').replaceAll(/^```[^]*?^```/gm, '');

/** The anchors that GitHub gives to a page's headings. */
const anchorsOf = (page) =>
  captures(proseOf(page), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

/** The page whose title has this id, or the section whose heading has it with its page's introduction. */
function guideTo(id) {
  const isAbout = (text) => text.split('\n')[0].includes(`(\`${id}\`)`);
  for (const page of PAGES.map(proseOf)) {
    if (isAbout(page)) return page;
    const sections = page.split(/^## /m);
    if (sections.some(isAbout)) return sections[0] + sections.find(isAbout);
  }
  return '';
}

describe.each(PAGES)('%s', (page) => {
  test('has no broken link', () => {
    const broken = captures(proseOf(page), /\]\((?!https?:)([^)]+)\)/g).filter((link) => {
      const [file, anchor] = link.split('#');
      const target = file ? join(dirname(page), file) : page;
      return !exists(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
    });
    expect(broken).toEqual([]);
  });

  test('names only paths that exist', () => {
    const paths = captures(proseOf(page), /`((?:src|tests|scripts|shaders|wasm)\/[^`]*)`/g);
    expect(paths.filter((path) => !exists(path))).toEqual([]);
  });
});

test.each(SPECS)('the guide names every setting of %s', (id, specs) => {
  const guide = guideTo(id);
  expect(Object.keys(specs).filter((name) => !guide.includes(`\`${name}\``))).toEqual([]);
});
