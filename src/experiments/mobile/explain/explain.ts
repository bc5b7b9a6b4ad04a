import { explanation, type Explanation } from '../../../ui/explanation.ts';
import { text } from './strings.ts';

export function content(): Explanation {
  const words = text();
  return {
    ...words,
    links: { '#/integrators': words.toIntegrators },
    equations: [
      { words: words.energy, formulas: ['H = ∑(1/2 mv^2 + mgh)'] },
      { words: words.motion, formulas: ['{dθ}/{dt} = {∂H}/{∂p}', '{dp}/{dt} = −{∂H}/{∂θ}'] },
      { words: words.modes, formulas: ['ω^2 = (2 ± √2) g/L'] },
    ],
    units: { H: 'J', m: 'kg', v: 'm/s', h: 'm', θ: 'rad', p: 'kg·m²/s', ω: 'rad/s', L: 'm' },
  };
}

export const explain = (): unknown => explanation(content());
