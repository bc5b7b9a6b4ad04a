import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    'two-sources': {
      title: 'Two sources',
      note: 'Where a crest from one dipper always meets a trough from the other, the water stays calm.',
    },
    plane: {
      title: 'Plane waves',
      note: 'A bar makes straight waves. Raise the frequency, and they get shorter.',
    },
    circular: {
      title: 'Circular waves',
      note: 'A dipper makes rings, which get fainter as they spread.',
    },
    pulse: {
      title: 'A pulse',
      note: 'A short burst of rings reflects from the barrier, and seems to come from a point behind it.',
    },
    reflection: {
      title: 'Reflection',
      note: 'The waves leave the barrier at the same angle as they meet it.',
    },
    mirror: {
      title: 'Concave mirror',
      note: 'The curved barrier brings straight waves together at its focus.',
    },
    refraction: {
      title: 'Refraction',
      note: 'Over the plate the water is shallow, so the waves slow down, get shorter and turn.',
    },
    'total-reflection': {
      title: 'Total internal reflection',
      note: 'The waves meet the plate’s slanting edge at too large an angle to leave the shallow water, so they reflect.',
    },
    lens: {
      title: 'Convex lens',
      note: 'The middle of each crest is slowed for longest, so the waves bend towards a focus.',
    },
    'concave-lens': {
      title: 'Concave lens',
      note: 'The ends of each crest are slowed for longest, so the waves spread out.',
    },
    prism: {
      title: 'Dispersion in a prism',
      note: 'Raise the frequency, and the prism bends the waves less, because short waves hardly feel the floor.',
    },
    'wide-gap': {
      title: 'Wide gap',
      note: 'The gap is many wavelengths wide, so most of the wave goes straight on.',
    },
    'narrow-gap': {
      title: 'Narrow gap',
      note: 'The gap is narrower than one wavelength, so the waves spread in all directions.',
    },
    obstacle: {
      title: 'Obstacle',
      note: 'The waves bend round both ends of the barrier, into its shadow.',
    },
    'two-slits': {
      title: 'Two slits',
      note: 'Each slit acts as a source, and the two sets of waves interfere.',
    },
    grating: {
      title: 'Grating',
      note: 'Waves from five slits add up strongly in only three directions. The bright beams show where.',
    },
    standing: {
      title: 'Standing waves',
      note: 'The waves and their reflection add up to a pattern that rises and falls without moving along.',
    },
    doppler: {
      title: 'Doppler effect',
      note: 'The waves are squeezed together ahead of the moving dipper, and stretched behind it.',
    },
    'bow-wave': {
      title: 'Bow wave',
      note: 'This dipper is faster than its waves, so they form a V that travels with it.',
    },
  },
  ja: {
    'two-sources': {
      title: '2 つの波源',
      note: '一方の波の山ともう一方の波の谷がいつも重なる所では、水面がほとんど動きません。',
    },
    plane: {
      title: '平面波',
      note: '棒の波源はまっすぐな波をつくります。振動数を上げると、波長は短くなります。',
    },
    circular: {
      title: '円形波',
      note: '点の波源は円形の波をつくります。波は広がるにつれて弱くなります。',
    },
    pulse: {
      title: 'パルス波',
      note: 'ひとかたまりの輪が壁で反射し、壁の向こう側の点から来たように広がります。',
    },
    reflection: { title: '反射', note: '波は、入射角と同じ角度で壁から反射します。' },
    mirror: { title: '凹面鏡', note: '曲がった壁で反射した平面波は、焦点に集まります。' },
    refraction: {
      title: '屈折',
      note: '板の上は浅いため、波は遅くなり、波長が短くなって向きが変わります。',
    },
    'total-reflection': {
      title: '全反射',
      note: '板のななめの辺への入射角が臨界角より大きいため、波は浅い所から出られずに反射します。',
    },
    lens: {
      title: '凸レンズ',
      note: '波面の中央がいちばん長く遅れるため、波は焦点に向かって曲がります。',
    },
    'concave-lens': {
      title: '凹レンズ',
      note: '波面の両端がいちばん長く遅れるため、波は広がります。',
    },
    prism: {
      title: 'プリズムでの分散',
      note: '振動数を上げると、波の曲がり方は小さくなります。短い波は底の影響をほとんど受けないからです。',
    },
    'wide-gap': {
      title: '広いすき間',
      note: 'すき間が波長よりずっと広いため、波の大部分はまっすぐ進みます。',
    },
    'narrow-gap': {
      title: 'せまいすき間',
      note: 'すき間が波長よりせまいため、波はすべての向きに広がります。',
    },
    obstacle: { title: '障害物', note: '波は壁の両端を回りこんで、影の部分に入ります。' },
    'two-slits': {
      title: '二重スリット',
      note: 'それぞれのスリットが波源になり、2 つの波が干渉します。',
    },
    grating: {
      title: '回折格子',
      note: '5 つのスリットからの波は、3 つの向きで特に強め合います。明るい帯がその向きです。',
    },
    standing: {
      title: '定在波',
      note: '入射波と反射波が重なると、進まずにその場で振動する波ができます。',
    },
    doppler: {
      title: 'ドップラー効果',
      note: '動く波源の前方では波長が短くなり、後方では長くなります。',
    },
    'bow-wave': {
      title: '船首波',
      note: '波源が波より速く動くと、波は V 字形になって波源とともに進みます。',
    },
  },
});
