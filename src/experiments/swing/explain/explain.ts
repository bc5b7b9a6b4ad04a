import { explanation, type Explanation } from '../../../ui/explanation.ts';
import { text } from './strings.ts';

export function content(): Explanation {
  const words = text();
  return {
    ...words,
    links: { '#/dish': words.toDish, '#/spring?scene=resonance': words.toSpring },
    equations: [
      { words: words.pumping, formulas: ['L = L_0 − ΔL cos 2πft'] },
      {
        words: words.motion,
        formulas: ['{d^2θ}/{dt^2} = −g/L sin θ | − (2/L {dL}/{dt} + c) {dθ}/{dt}'],
      },
      { words: words.period, formulas: ['T = 2π √{L_0/g}'] },
    ],
    units: { L: 'm', L_0: 'm', ΔL: 'm', f: 'Hz', θ: 'rad', c: '1/s', T: 's' },
  };
}

export const explain = (): unknown => explanation(content());
