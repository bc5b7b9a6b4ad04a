import { explanation, type Explanation } from '../../../ui/explanation.ts';
import { text } from './strings.ts';

export function content(): Explanation {
  const words = text();
  return {
    ...words,
    links: { '#/dish?scene=still': words.toDish },
    equations: [
      { words: words.pen, formulas: ['x = aθ − b sin θ + ct', 'y = b cos θ'] },
      { words: words.sizes, formulas: ['a = λ/{2π}', 'b = {Rλ}/{4π}', 'c = √{{gλ}/{2π}}'] },
      { words: words.depth, formulas: ['r = b exp(−{2πh}/λ)'] },
    ],
    units: { x: 'm', a: 'm', θ: 'rad', b: 'm', c: 'm/s', y: 'm', λ: 'm', R: '', r: 'm', h: 'm' },
  };
}

export const explain = (): unknown => explanation(content());
