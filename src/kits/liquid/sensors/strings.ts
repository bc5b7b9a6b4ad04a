/** What Record waits for in the dish and the pool, and what it adds to their rows. */
import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    oldWaves: 'These waves are from the earlier settings. Let it play.',
    ripples: 'Waiting for the stray ripples to die away.',
    growth: 'Waiting for the waves to grow.',
    height: 'Waiting for a steady height.',
    rate: 'Waiting for a steady growth rate.',
    pattern: 'Waiting for a steady pattern.',
    origin: 'Pattern began',
    inherited: 'At earlier settings',
  },
  ja: {
    oldWaves: '前の条件の波が残っています。しばらく再生してください。',
    ripples: '余分なさざ波が消えるのを待っています。',
    growth: '波が育つのを待っています。',
    height: '高さがまだ変化中です。',
    rate: '成長率がまだ変化中です。',
    pattern: '模様がまだ変化中です。',
    origin: '模様の始まり',
    inherited: '前の条件',
  },
});
