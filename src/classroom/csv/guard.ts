/**
 * Keeps text from running as a formula in a spreadsheet, with an apostrophe. Text after a delimiter
 * gets one too, since a spreadsheet that expects another delimiter cuts there.
 */
const START = String.raw`(^|[,;\t\r\n]"*)`;
const FORMULA = String.raw`(?='*[=+\-@＝＋－＠])`;

export function guarded(words: string): string {
  return words.trim().replace(new RegExp(START + FORMULA, 'g'), "$1'");
}

export function unguarded(words: string): string {
  return words.replace(new RegExp(`${START}'${FORMULA}`, 'g'), '$1');
}
