/** Makes zip files and Excel workbooks for the tests of import. */
import { strToU8, zipSync } from 'fflate';
import { lettersOf } from '../../src/classroom/csv/workbook.ts';

/** `files` holds text or bytes, by path. */
export function zipOf(files) {
  const bytesOf = (content) => (typeof content === 'string' ? strToU8(content) : content);
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([path, content]) => [path, bytesOf(content)])),
  );
}

function cellXml(cell, address) {
  if (cell === null) return '';
  if (typeof cell === 'string')
    return `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  return `<c r="${address}" s="${cell.date ? 1 : 0}"><v>${cell.date ?? cell}</v></c>`;
}

function sheetXml(rows) {
  const lines = rows.map((cells, row) => {
    const xml = cells.map((cell, column) => cellXml(cell, lettersOf(column + 1) + (row + 1)));
    return `<row r="${row + 1}">${xml.join('')}</row>`;
  });
  return `<worksheet><sheetData>${lines.join('')}</sheetData></worksheet>`;
}

/** `sheets` holds rows of cells, by name. A cell is text, a number, null, or `{ date }` in Excel's days. */
export function workbookOf(sheets) {
  const names = Object.keys(sheets);
  const each = (write) => names.map(write).join('');
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const link = (id, kind) => `<Relationship Id="${id}" Type="${type}/${kind}" Target="${id}.xml"/>`;
  return zipOf({
    'xl/workbook.xml': `<workbook><sheets>${each((name, i) => `<sheet name="${name}" r:id="s${i}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, i) => link(`s${i}`, 'worksheet'))}${link('styles', 'styles')}</Relationships>`,
    'xl/styles.xml':
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>',
    ...Object.fromEntries(names.map((name, i) => [`xl/s${i}.xml`, sheetXml(sheets[name])])),
  });
}
