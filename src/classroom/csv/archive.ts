/** The tables in a zip file. A workbook is a zip file too. It is downloaded on first use. */
import { unzipSync, type Unzipped } from 'fflate';
import { MAX_TABLES, MAX_UNPACKED_BYTES } from './limits.ts';
import { withoutExtension, type Source } from './source.ts';
import { text } from './strings.ts';
import { sheetsOf } from './workbook.ts';

const WORKBOOK = 'xl/workbook.xml';
const WORKBOOK_PART = /^xl\/(?!drawings|charts|pivot|calcChain).*\.xml(?:\.rels)?$/;
const TABLE_FILE = /\.(?:csv|tsv|txt|dat|log|xlsx)$/i;
/** What macOS and Excel leave beside a file. */
const HIDDEN = /(?:^|\/)(?:\.[^/]|__MACOSX|~\$)/;
const METADATA = /(?:^|\/)(?:meta(?:data)?|read ?me|licen[cs]e)\b/i;

/** Rejects with a message that names the cause. */
export async function unpack(zip: Uint8Array): Promise<Source[]> {
  let unpacked = 0;
  const unzip = (bytes: Uint8Array): Unzipped => {
    let files: Unzipped;
    try {
      files = unzipSync(bytes, {
        // No file is unpacked past the size that it declares.
        filter: ({ name, size, originalSize }) =>
          (WORKBOOK_PART.test(name) || (TABLE_FILE.test(name) && !HIDDEN.test(name))) &&
          (unpacked += Math.max(size, originalSize)) <= MAX_UNPACKED_BYTES,
      });
    } catch {
      throw new Error(text().damaged);
    }
    if (unpacked > MAX_UNPACKED_BYTES) throw new Error(text().tooLargeUnpacked);
    return files;
  };

  const files = unzip(zip);
  const sources = WORKBOOK in files ? await sheetsOf(files) : [];
  for (const [path, bytes] of WORKBOOK in files ? [] : Object.entries(files)) {
    const title = withoutExtension(path);
    const found = /\.xlsx$/i.test(path)
      ? (await sheetsOf(unzip(bytes))).map((sheet) => ({
          ...sheet,
          title: `${title}/${sheet.title}`,
        }))
      : [{ title, blob: new Blob([bytes]) }];
    if (sources.push(...found) > MAX_TABLES) break;
  }
  if (sources.length > MAX_TABLES) throw new Error(text().tooManyTables);
  if (sources.length === 0) throw new Error(WORKBOOK in files ? text().empty : text().noTables);
  return sources.map((source) => ({ ...source, isMetadata: METADATA.test(source.title) }));
}
