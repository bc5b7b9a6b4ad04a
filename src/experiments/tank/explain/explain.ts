import { explanation, type Explanation } from '../../../ui/explanation.ts';
import { text } from './strings.ts';

export function content(): Explanation {
  const words = text();
  return {
    ...words,
    equations: [
      { words: words.anyWave, formulas: ['v = fλ'] },
      { words: words.waterWave, formulas: ['v^2 = ({gλ}/{2π} + {2πσ}/{ρλ}) tanh {2πh}/λ'] },
    ],
    units: { v: 'm/s', f: 'Hz', λ: 'm', h: 'm' },
  };
}

export const explain = (): unknown => explanation(content());
