/** The controls that correct how a table is read. */
import { html, nothing, type TemplateResult } from 'lit';
import { choice } from '../../../ui/controls.ts';
import type { Choices } from '../../csv/source.ts';
import type { Draft } from '../../notebook/import.ts';
import { shortened } from './sample.ts';
import { text } from './strings.ts';

/** How many lines after the present header are offered in its place. */
const LATER_LINES = 30;

/** `choose` is given all the choices, with one of them changed. */
export function choiceFields(
  { source: { fixed = {} }, reading, choices = {} }: Draft,
  choose: (choices: Choices) => void,
): TemplateResult {
  const words = text();
  const { lines, delimiter, header = 0 } = reading;
  const { encoding = 'utf-8', decimal = '' } = choices;
  const offered = lines.slice(0, lines.findIndex(({ number }) => number === header) + LATER_LINES);
  const headers = {
    0: words.noHeader,
    ...Object.fromEntries(
      offered.map((line) => [line.number, shortened(`${line.number}: ${line.text}`)]),
    ),
  };
  const set = (changes: Choices): void => choose({ ...choices, ...changes });
  const delimiterChoice = (shown: string): unknown =>
    choice<string>(words.delimiter, { [shown]: shown, ...words.delimiters }, shown, (to) =>
      set({ delimiter: to }),
    );
  const layout = delimiter && [
    choice<string>(words.header, headers, String(header), (to) => set({ header: Number(to) })),
    fixed.delimiter ? nothing : delimiterChoice(delimiter),
    choice(words.decimal, words.decimals, decimal, (to) => set({ decimal: to || undefined })),
  ];
  // The encoding comes first, so that it stays in place when a choice of it brings the others.
  return html`<div class="fields">
    ${fixed.encoding ? nothing : choice<string>(words.encoding, words.encodings, encoding, (to) => set({ encoding: to }))}
    ${layout ?? nothing}
  </div>`;
}
