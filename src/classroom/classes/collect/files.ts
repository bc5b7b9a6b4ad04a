/** Collects from files, and from the zip files in which learning platforms give a class's uploads. */
import { unzipSync, type UnzipFileInfo } from 'fflate';
import { TranslatedError } from '../../../core/text.ts';
import { MAX_FILE_BYTES, packetsInFile } from '../../transfer/packet-file.ts';
import { refusal, type Collector, type Outcome } from './collector.ts';
import { text } from './strings.ts';

const MAX_ZIP_BYTES = 200_000_000;
const MAX_FILES_IN_ZIP = 5000;
const MAX_UNPACKED_BYTES = 100_000_000;
/** Folders, and what macOS, Windows and Office leave beside a file. */
const NOT_A_FILE = /\/$|(?:^|\/)(?:\.[^/]|__MACOSX|~\$|Thumbs\.db$|desktop\.ini$)/;

/** A file that is null was not unpacked, since it or the whole is too large. */
async function filesIn(zip: Blob): Promise<[string, Blob | null][]> {
  const tooLarge = new TranslatedError(() => text().zipTooLarge);
  if (zip.size > MAX_ZIP_BYTES) throw tooLarge;
  const bytes = new Uint8Array(await zip.arrayBuffer());
  const files: [string, Blob | null][] = [];
  const skipped: [string, null][] = [];
  /** The indices of the entries that have been dealt with. */
  const done = new Set<number>();
  let unpacked = 0;
  try {
    // The library gives one file for each path, so entries that share a path take a pass each.
    for (let hasMore = true; hasMore;) {
      const paths = new Set<string>();
      let count = 0;
      hasMore = false;
      // No file is unpacked past the size that it declares.
      const filter = ({ name, size, originalSize }: UnzipFileInfo): boolean => {
        if (NOT_A_FILE.test(name)) return false;
        if (++count > MAX_FILES_IN_ZIP) throw tooLarge;
        if (done.has(count)) return false;
        if (paths.has(name)) {
          hasMore = true;
          return false;
        }
        paths.add(name);
        done.add(count);
        const needed = Math.max(size, originalSize);
        const fits = needed <= MAX_FILE_BYTES && unpacked + needed <= MAX_UNPACKED_BYTES;
        if (fits) unpacked += needed;
        else skipped.push([name, null]);
        return fits;
      };
      for (const [name, file] of Object.entries(unzipSync(bytes, { filter })))
        files.push([name, new Blob([file])]);
    }
    if (done.size > 0) return [...files, ...skipped];
  } catch (error) {
    throw error === tooLarge ? error : new TranslatedError(() => text().zipDamaged);
  }
  throw new TranslatedError(() => text().zipEmpty);
}

/** Gives the outcome of each hand-in in a file, or the reason why it has none. It never throws. */
export async function* collectFile(
  collector: Collector,
  name: string,
  file: Blob | null,
  isInZip: boolean = false,
): AsyncGenerator<Outcome> {
  try {
    if (!file) throw new TranslatedError(() => text().fileTooLarge);
    if (!/\.zip$/i.test(name))
      for (const packet of await packetsInFile(file)) yield await collector.take(packet, name);
    else if (isInZip) throw new TranslatedError(() => text().zipInZip);
    else
      for (const [path, inner] of await filesIn(file))
        yield* collectFile(collector, `${name}/${path}`, inner, true);
  } catch (error) {
    yield refusal(error, name);
  }
}
