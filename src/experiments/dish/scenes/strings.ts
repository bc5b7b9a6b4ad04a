import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    flower: {
      title: 'Flower',
      note: 'Count twelve petals. Crests and troughs swap places with every shake.',
    },
    rosettes: {
      title: 'Rosettes',
      note: 'Faster shaking makes shorter waves. The lamp’s rings trace lines of equal slope.',
    },
    clover: {
      title: 'Clover',
      note: 'The flower’s water and frequency, in a square: the wall chooses the pattern.',
    },
    mercury: {
      title: 'Mercury',
      note: 'A liquid mirror with so little friction that the faintest shaking wakes it.',
    },
    still: {
      title: 'Still water',
      note: 'Tap it. The shortest ripples run ahead, because surface tension drives them.',
    },
    star: {
      title: 'Star',
      note: 'Five waves fit round this dish of oil. Unlock, and a nudge in frequency loses them.',
    },
    rings: {
      title: 'Three-fold',
      note: 'The lines mark nodes, where the oil stays still while both sides rise and fall.',
    },
    stripes: {
      title: 'Stripes',
      note: 'Thick oil needs far harder shaking, and lines up in rows.',
    },
    stirred: {
      title: 'Stirred',
      note: 'A finger goes once round and wipes out the stripes. Watch the shaking mend them.',
    },
    brink: {
      title: 'Almost',
      note: 'Just under the onset these waves fade, ever so slowly. A little more would keep them.',
    },
    hills: {
      title: 'Hills',
      note: 'Seen from the side, the waves stand in place and travel nowhere.',
    },
    honeycomb: {
      title: 'Honeycomb',
      note: 'Each crest is a lens. The light on the floor turns from cells to dots and back.',
    },
  },
});
