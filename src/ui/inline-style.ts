/**
 * For binding to an element's `.style`. Lit's `styleMap` first writes the attribute, which the
 * Content Security Policy forbids.
 */
export function inlineStyle(properties: Readonly<Record<string, number | string>>): string {
  return Object.entries(properties)
    .map(([name, value]) => `${name}:${value}`)
    .join(';');
}
