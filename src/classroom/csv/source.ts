/** The text that a table is read from, and the choices of how to read it. */
import { MAX_BYTES } from './limits.ts';
import type { Mark } from './numbers.ts';
import { text } from './strings.ts';

/** What the user has settled. The encoding is otherwise UTF-8, and the rest is guessed. */
export interface Choices {
  /** A WHATWG label, such as `shift_jis`. A byte-order mark overrides it. */
  readonly encoding?: string;
  readonly delimiter?: string;
  /** The number of the header's line, or 0 for none. */
  readonly header?: number;
  readonly decimal?: Mark;
}

/** The text of one table. */
export interface Source {
  readonly title: string;
  readonly blob: Blob;
  /** What is known for certain, as a workbook's encoding and delimiter are. */
  readonly fixed?: Choices;
  /** Its name shows that it describes the measurements, as "meta/device.csv" does. */
  readonly isMetadata?: boolean;
}

export function checkFileSize({ size }: Blob): void {
  if (size > MAX_BYTES) throw new Error(text().tooLarge);
}

export async function startsWith(blob: Blob, signature: readonly number[]): Promise<boolean> {
  const head = new Uint8Array(await blob.slice(0, signature.length).arrayBuffer());
  return signature.every((byte, i) => head[i] === byte);
}

export function withoutExtension(name: string): string {
  return name.replace(/(?<=.)\.[a-z]{3,4}$/i, '');
}
