import { explanation, type Explanation } from '../../../ui/explanation.ts';
import { text } from './strings.ts';

export function content(): Explanation {
  const words = text();
  return {
    ...words,
    links: { '#/integrators?scene=orbit': words.toIntegrators },
    equations: [
      { words: words.force, formulas: ['F = G {m_1 m_2}/r^2'] },
      { words: words.thirdLaw, formulas: ['T^2 = {4π^2}/{GM} a^3'] },
    ],
    units: { F: '', G: '', m_1: '', m_2: '', r: '', T: '', M: '', a: '' },
  };
}

export const explain = (): unknown => explanation(content());
