import { expect, test } from 'vitest';
import { extractTables } from '../../scripts/build/languages.js';

const moduleWith = (japanese) => `
  const UNIT = 'mm';
  const unused = 1;
  export const text = translated({
    en: { height: (value) => \`\${value} \${UNIT} high\` },
    ja: { height: (value) => \`${japanese} \${value} \${UNIT}\` },
  });`;

test('a table leaves the code, and is given the top-level names that it uses', async () => {
  const { code, tables, usesAll } = extractTables(moduleWith('高さ'));
  expect(code).toContain(`downloadedTable('${tables[0].key}', () => [UNIT]);`);
  expect(code).not.toMatch(/high|高さ/);
  expect(usesAll).toBe(false);

  const said = {};
  for (const { language, source } of tables) {
    const module = await import(
      `data:text/javascript,export default ${encodeURIComponent(source)}`
    );
    said[language] = module.default('mm').height(2);
  }
  expect(said).toEqual({ en: '2 mm high', ja: '高さ 2 mm' });
});

test('the code changes when only the words do, so that no cache keeps the old ones', () => {
  expect(extractTables(moduleWith('高さ')).code).not.toBe(extractTables(moduleWith('波高')).code);
});

test('a call of inLanguage is noticed', () => {
  expect(extractTables(`const both = (say) => inLanguage('ja', say);`).usesAll).toBe(true);
});

test.each(['translated(tables)', `(name) => translated({ en: name, ja: name })`])(
  '%s cannot be split, and fails the build',
  (code) => expect(() => extractTables(code)).toThrow(/outside any function/),
);
