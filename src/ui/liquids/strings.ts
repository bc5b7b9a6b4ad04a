import { translated } from '../../core/text.ts';
import type { LiquidId } from '../../physics/liquid/liquids.ts';

/** The liquids' names. */
export const text = translated<Record<LiquidId, string>>({
  en: {
    water: 'Water',
    ethanol: 'Ethanol',
    'oil-5': 'Silicone oil, 5 cSt',
    'oil-20': 'Silicone oil, 20 cSt',
    'glycerol-60': 'Glycerol, 60 %',
    'olive-oil': 'Olive oil',
    mercury: 'Mercury',
  },
  ja: {
    water: '水',
    ethanol: 'エタノール',
    'oil-5': 'シリコーン油 5 cSt',
    'oil-20': 'シリコーン油 20 cSt',
    'glycerol-60': 'グリセリン 60 %',
    'olive-oil': 'オリーブ油',
    mercury: '水銀',
  },
});
