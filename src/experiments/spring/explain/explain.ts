import { explanation, type Explanation } from '../../../ui/explanation.ts';
import { text } from './strings.ts';

export function content(): Explanation {
  const words = text();
  return {
    ...words,
    links: { '#/swing': words.toSwing },
    equations: [
      { words: words.motion, formulas: ['m𝒂 = −k(L − L_0)𝒏 | + m𝒈 − mc𝒗'] },
      { words: words.results, formulas: ['s = {mg}/k', 'T = 2π √{m/k}'] },
    ],
    units: {
      m: 'kg',
      𝒂: 'm/s²',
      k: 'N/m',
      L: 'm',
      L_0: 'm',
      𝒏: '',
      𝒈: 'm/s²',
      c: '1/s',
      𝒗: 'm/s',
      s: 'm',
      T: 's',
    },
  };
}

export const explain = (): unknown => explanation(content());
