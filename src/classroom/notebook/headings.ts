import { splitHeading } from './units.ts';

/** What a heading is taken to hold, so that the theory can be laid over it. The user can correct it. */
const QUANTITIES = {
  onset: /onset|threshold|critical|しきい値|閾値|臨界|^(?:γ|a)_?c$/,
  wavelength: /wave[ _-]?length|lambda|λ|波長/,
  frequency: /^(?!.*(?:ripple|wave|response|angular|応答|波の|角)).*(?:freq|周波数|振動数)|^f$/,
  depth: /depth|深さ|水深|^h$/,
  density: /density|密度|^ρ$/,
  tension: /tension|表面張力|^σ$/,
  viscosity: /viscosity|粘度|^ν$/,
};
const UNCERTAINTY = /error|uncertainty|deviation|±|^δ|誤差|不確かさ/;
/** A multiple, a power or a logarithm of a quantity, as in "half wavelength", "10λ" or "ln f". */
const DERIVED =
  /\b(?:half|log|ln|number of)\b|(?<!10⁻?)[²³^]|[√÷半]|^\d+\s*[/λ]|\d+ wavelengths|\/\s*\d$/;
/** How well the instrument reads, as in "Wavelength ± 0.5". */
const TOLERANCE = /±\s*[\d.,]+/;
const LONGEST_NAME = 80;

export function quantityIn(heading: string): string | undefined {
  const name = splitHeading(heading)
    .name.slice(0, LONGEST_NAME)
    .toLowerCase()
    .replace(TOLERANCE, '')
    .trim();
  if (UNCERTAINTY.test(name) || DERIVED.test(name)) return undefined;
  return Object.entries(QUANTITIES).find(([, pattern]) => pattern.test(name))?.[0];
}
