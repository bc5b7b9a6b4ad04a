/** A row of a Markdown table. */
export const markdownRow = (cells) => `| ${cells.join(' | ')} |`;

export function markdownTable(columns, rows = []) {
  return [columns, columns.map(() => '---'), ...rows].map(markdownRow).join('\n');
}
