import { explanation, type Explanation } from '../../../ui/explanation.ts';
import { text } from './strings.ts';

export function content(): Explanation {
  const words = text();
  return {
    ...words,
    links: { '#/orbits': words.toOrbits },
    equations: [
      { words: words.updates, formulas: ['x ← x + v Δt', 'v ← v + a Δt'] },
      { words: words.accelerations, formulas: ['a = −x', 'a = −sin x', 'a = 1/r^2'] },
    ],
    units: { x: '', v: '', Δt: 's', a: '', r: '' },
  };
}

export const explain = (): unknown => explanation(content());
