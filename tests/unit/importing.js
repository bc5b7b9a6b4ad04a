/** Imports files under Node, for the tests of import and of graphs. */
import { plainTable } from '../../src/classroom/notebook/cells.ts';
import { importFile } from '../../src/classroom/notebook/import.ts';

/** Node has none. tests/browser/import.test.js tries byte-order marks and encodings with the real one. */
globalThis.FileReader = class {
  readAsText(blob, encoding) {
    void blob.arrayBuffer().then((bytes) => {
      this.result = new TextDecoder(encoding).decode(bytes);
      this.onload();
    });
  }
};

/** The tables that a file adds to the notebook. */
export async function tablesIn(file, options, open) {
  const added = [];
  await importFile({ add: (tables) => added.push(...tables.values()) }, file, options, open);
  return added;
}

/** The first of them, as a script gets it, with its notes. */
export async function readFile(file, options) {
  const [table] = await tablesIn(file, options);
  return { ...plainTable(table), notes: table.notes };
}
