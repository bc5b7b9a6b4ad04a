/** What Record waits for in the dish and the pool, and what it adds to their rows. */
import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    oldWaves: 'These waves are from the earlier settings. Let the experiment run for longer.',
    ripples: 'Waiting for the other ripples to die away.',
    growth: 'Waiting for the waves to grow.',
    height: 'Waiting for a steady height.',
    rate: 'Waiting for a steady growth rate.',
    pattern: 'Waiting for a steady pattern.',
    origin: 'Pattern began',
    inherited: 'At earlier settings',
    given: 'With starting waves',
  },
  ja: {
    oldWaves: '前の条件の波が残っています。しばらく再生してください。',
    ripples: '余分な波紋が消えるのを待っています。',
    growth: '波が成長するのを待っています。',
    height: '波の高さが一定になるのを待っています。',
    rate: '成長率が一定になるのを待っています。',
    pattern: '模様が落ち着くのを待っています。',
    origin: '模様の始まり',
    inherited: '前の条件',
    given: '最初の波',
  },
});
