import { IMPORT_THEORIES } from './definitions.ts';
import { splitHeading } from './units.ts';

const PATTERNS = IMPORT_THEORIES.flatMap(({ imports }) => Object.entries(imports.headings));
const UNCERTAINTY = /error|uncertainty|deviation|±|^δ|誤差|不確かさ/;
/** A multiple, a power or a logarithm of a quantity, as in "half wavelength", "10λ" or "ln f". */
const DERIVED =
  /\b(?:half|log|ln|number of)\b|(?<!10⁻?)[²³^]|[√÷半]|^\d+\s*[/λ]|\d+ wavelengths|\/\s*\d$/;
/** How well the instrument reads, as in "Wavelength ± 0.5". */
const TOLERANCE = /±\s*[\d.,]+/;
const LONGEST_NAME = 80;

/** Guesses which quantity an imported column holds, so that a theory can be drawn over it. */
export function quantityIn(heading: string): string | undefined {
  const name = splitHeading(heading)
    .name.slice(0, LONGEST_NAME)
    .toLowerCase()
    .replace(TOLERANCE, '')
    .trim();
  if (UNCERTAINTY.test(name) || DERIVED.test(name)) return undefined;
  return PATTERNS.find(([, pattern]) => pattern.test(name))?.[0];
}
