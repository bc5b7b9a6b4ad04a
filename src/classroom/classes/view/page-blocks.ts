/** Cuts text into blocks that are shorter than a printed page. */

/** Characters in a line. It is few enough for Japanese, whose characters are the widest. */
const LINE_LENGTH = 40;
const BLOCK_LINES = 30;

const LINE = new RegExp(
  // A line ends at a line break, or else at a space if it can.
  `[^\\n]{0,${LINE_LENGTH}}\\n|[^\\n]{1,${LINE_LENGTH}}(?: |$)|[^\\n]{1,${LINE_LENGTH}}`,
  'gu',
);

export interface Paragraph {
  /** Its CSS class. */
  readonly kind: string;
  readonly words: string;
}

/** A paragraph that does not fit goes on in the next block. Empty ones are left out. */
export function blocksOf(paragraphs: readonly Paragraph[]): Paragraph[][] {
  const blocks: Paragraph[][] = [[]];
  let room = BLOCK_LINES;
  for (const { kind, words } of paragraphs) {
    const lines: string[] = words.match(LINE) ?? [];
    while (lines.length > 0) {
      if (room === 0) {
        blocks.push([]);
        room = BLOCK_LINES;
      }
      const taken = lines.splice(0, room);
      room -= taken.length;
      blocks.at(-1)!.push({ kind, words: taken.join('') });
    }
  }
  return blocks;
}
