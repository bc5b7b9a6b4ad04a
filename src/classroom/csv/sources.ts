/** Finds the tables in a file: one in a text file, and perhaps several in a workbook or a zip. */
import { MOST_BYTES } from './limits.ts';
import type { Choices } from './read.ts';
import { text } from './strings.ts';

/** The text of one table. */
export interface Source {
  readonly title: string;
  readonly blob: Blob;
  /** What is known for certain, as a workbook's encoding and delimiter are. */
  readonly fixed?: Choices;
  /** Its name shows that it describes the measurements, as "meta/device.csv" does. */
  readonly isMetadata?: boolean;
}

const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** Excel's format before 2007, which also wraps a workbook that has a password. */
const OLD_EXCEL = [0xd0, 0xcf, 0x11, 0xe0];

export function checkFileSize({ size }: Blob): void {
  if (size > MOST_BYTES) throw new Error(text().tooLarge);
}

export async function startsWith(blob: Blob, signature: readonly number[]): Promise<boolean> {
  const head = new Uint8Array(await blob.slice(0, signature.length).arrayBuffer());
  return signature.every((byte, i) => head[i] === byte);
}

export function withoutExtension(name: string): string {
  return name.replace(/(?<=.)\.[a-z]{3,4}$/i, '');
}

/** Rejects with a message that names the cause. */
export async function sourcesIn(file: File): Promise<Source[]> {
  checkFileSize(file);
  const title = withoutExtension(file.name);
  if (await startsWith(file, OLD_EXCEL)) throw new Error(text().oldWorkbook);
  if (!(await startsWith(file, ZIP))) return [{ title, blob: file }];
  const { unpack } = await import('./archive.ts');
  const sources = await unpack(new Uint8Array(await file.arrayBuffer()));
  const alone = sources.filter(({ isMetadata }) => !isMetadata).length === 1;
  return sources.map((source) => ({
    ...source,
    title: alone && !source.isMetadata ? title : `${title} – ${source.title}`,
  }));
}
