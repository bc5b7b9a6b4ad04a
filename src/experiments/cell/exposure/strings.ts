import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    lamp: 'Lamp colour',
    lamps: {
      blue: 'Blue',
      white: 'White',
      gold: 'Gold',
      'two-colour': 'Blue and amber',
      rainbow: 'Rainbow',
    },
    realTime: 'real time',
    pace: (pace: string) => `${pace}, long exposure`,
    flat: 'a long exposure looks flat',
    failed: 'The ring light’s picture could not be drawn. Choose another look in the View tab.',
  },
  ja: {
    lamp: 'ライトの色',
    lamps: { blue: '青', white: '白', gold: '金色', 'two-colour': '青とオレンジ', rainbow: '虹色' },
    realTime: '実時間',
    pace: (pace) => `${pace}・長時間露光`,
    flat: '長時間露光では平らに写ります',
    failed: 'リング照明の画像を表示できませんでした。「表示」タブで別の見た目を選んでください。',
  },
});
