import { explanation, type Explanation } from '../../../ui/explanation.ts';
import { text } from './strings.ts';

export function content(): Explanation {
  const words = text();
  return {
    ...words,
    links: { '#/dish': words.toDish },
    equations: [
      {
        words: words.equation,
        formulas: [
          '{dη}/{dt} = −γη + Dφ + N_η',
          '{dφ}/{dt} = −γφ − Kη + N_φ',
          'K = g + a + {σk^2}/ρ − γ^2/D',
        ],
      },
    ],
    units: {
      η: 'm',
      γ: '1/s',
      D: '1/m',
      φ: 'm²/s',
      N_η: 'm/s',
      K: 'm/s²',
      N_φ: 'm²/s²',
      a: 'm/s²',
      k: '1/m',
    },
  };
}

export const explain = (): unknown => explanation(content());
