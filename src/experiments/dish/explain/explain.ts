import { explanation, type Explanation } from '../../../ui/explanation.ts';
import { text } from './strings.ts';

export function content(): Explanation {
  const words = text();
  return {
    ...words,
    links: { '#/swing': words.toSwing },
    equations: [
      {
        words: words.equation,
        formulas: [
          '{d^2η}/{dt^2} + 2γ {dη}/{dt} + ω^2 η = 0',
          'ω^2 = (g_a + {σk^2}/ρ) k tanh(kh)',
          'g_a = g (1 − Γ cos 2πft)',
        ],
      },
    ],
    units: { η: 'm', γ: '1/s', ω: 'rad/s', g_a: 'm/s²', k: '1/m', h: 'm', Γ: '', f: 'Hz' },
  };
}

export const explain = (): unknown => explanation(content());
