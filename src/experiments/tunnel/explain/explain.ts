import { explanation, type Explanation } from '../../../ui/explanation.ts';
import { text } from './strings.ts';

export function content(): Explanation {
  const words = text();
  return {
    ...words,
    equations: [
      { words: words.numbers, formulas: ['Re = {Uc}/ν', 'C = {2F}/{ρU^2 c}', 'St = {fc}/U'] },
      { words: words.flow, formulas: ['{∂𝒖}/{∂t} + (𝒖⋅∇)𝒖 | = −{∇p}/ρ + ν∇^2𝒖', '∇⋅𝒖 = 0'] },
    ],
    units: {
      Re: '',
      U: 'm/s',
      c: 'm',
      ν: 'm²/s',
      C: '',
      F: 'N/m',
      St: '',
      f: 'Hz',
      𝒖: 'm/s',
      '∇': '1/m',
      p: 'Pa',
    },
  };
}

export const explain = (): unknown => explanation(content());
