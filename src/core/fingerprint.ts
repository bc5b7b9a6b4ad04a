import { hash } from '../physics/numerics/hash.ts';

/** Five letters and digits that tell one long code from another. Notebooks store them, so they must not change. */
export function fingerprint(code: string): string {
  let bits = 0;
  for (const character of code) bits = hash(bits + character.codePointAt(0)!);
  return (bits >>> 0).toString(36).toUpperCase().padStart(5, '0').slice(-5);
}
