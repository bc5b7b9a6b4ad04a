import { explanation, type Explanation } from '../../../ui/explanation.ts';
import { text } from './strings.ts';

export function content(): Explanation {
  const words = text();
  return {
    ...words,
    links: { '#/swing': words.toSwing, '#/dish': words.toDish },
    equations: [
      { words: words.shape, formulas: ['η = x J_m(kr) cos mθ'] },
      { words: words.motion, formulas: ['{d^2x}/{dt^2} + 2γ {dx}/{dt} | + (Ω^2 + Da) x = N'] },
    ],
    units: {
      η: 'm',
      x: 'm',
      k: '1/m',
      r: 'm',
      m: '',
      θ: 'rad',
      γ: '1/s',
      Ω: 'rad/s',
      D: '1/m',
      a: 'm/s²',
      N: 'm/s²',
    },
  };
}

export const explain = (): unknown => explanation(content());
