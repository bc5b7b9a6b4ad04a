import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    'two-sources': {
      title: 'Two sources',
      note: 'Where a crest from one source always meets a trough from the other, the water stays calm.',
    },
    plane: {
      title: 'Plane waves',
      note: 'A straight source makes plane waves. Raise the frequency, and the wavelength gets shorter.',
    },
    circular: {
      title: 'Circular waves',
      note: 'A point source makes circular waves, which get weaker as they spread.',
    },
    pulse: {
      title: 'A pulse',
      note: 'A circular pulse reflects from the barrier. The reflected pulse seems to come from a point behind the barrier.',
    },
    reflection: {
      title: 'Reflection',
      note: 'The waves reflect from the barrier. The angle of reflection equals the angle of incidence.',
    },
    mirror: {
      title: 'Concave mirror',
      note: 'The curved barrier reflects plane waves so that they meet at its focus.',
    },
    refraction: {
      title: 'Refraction',
      note: 'Over the plate the water is shallow, so the waves slow down, their wavelength gets shorter, and they change direction.',
    },
    'total-reflection': {
      title: 'Total internal reflection',
      note: 'At the plate’s slanting edge, the angle of incidence is greater than the critical angle, so the waves reflect back into the shallow water.',
    },
    lens: {
      title: 'Convex lens',
      note: 'Waves are slower over the lens. The middle of each crest is delayed most, so the waves bend towards a focus.',
    },
    'concave-lens': {
      title: 'Concave lens',
      note: 'Waves are slower over the lens. The ends of each crest are delayed most, so the waves spread out.',
    },
    prism: {
      title: 'Dispersion in a prism',
      note: 'Raise the frequency, and the prism bends the waves less, because the speed of short waves hardly depends on the depth.',
    },
    'wide-gap': {
      title: 'Wide slit',
      note: 'The slit is many wavelengths wide, so most of the wave goes straight on.',
    },
    'narrow-gap': {
      title: 'Narrow slit',
      note: 'The slit is narrower than one wavelength, so the waves spread in all directions.',
    },
    obstacle: {
      title: 'Obstacle',
      note: 'The waves bend round both ends of the barrier, and spread into the area behind it.',
    },
    'two-slits': {
      title: 'Two slits',
      note: 'Each slit acts as a source, and the two sets of waves interfere.',
    },
    grating: {
      title: 'Diffraction grating',
      note: 'Waves from five slits reinforce each other in only three directions. The bright bands show those directions.',
    },
    standing: {
      title: 'Standing waves',
      note: 'The waves and the reflected waves add up to a wave that rises and falls, but does not travel.',
    },
    doppler: {
      title: 'Doppler effect',
      note: 'The wavelength is shorter in front of the moving source, and longer behind it.',
    },
    'bow-wave': {
      title: 'Bow wave',
      note: 'The source moves faster than its waves, so they form a V shape, as they do behind a boat.',
    },
  },
  ja: {
    'two-sources': {
      title: '2 つの波源',
      note: '一方の波の山ともう一方の波の谷がいつも重なる所では、水面がほとんど動きません。',
    },
    plane: {
      title: '平面波',
      note: '直線波源は平面波をつくります。振動数を上げると、波長は短くなります。',
    },
    circular: {
      title: '円形波',
      note: '点波源は円形波をつくります。波は広がるにつれて弱くなります。',
    },
    pulse: {
      title: 'パルス波',
      note: '円形のパルス波が壁で反射します。反射波は、壁の向こう側の点から出たように広がります。',
    },
    reflection: { title: '反射', note: '波は壁で反射します。反射角は入射角と等しくなります。' },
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
      note: 'レンズの上では波が遅くなります。波面の中央がいちばん遅れるため、波は焦点に向かって曲がります。',
    },
    'concave-lens': {
      title: '凹レンズ',
      note: 'レンズの上では波が遅くなります。波面の両端がいちばん遅れるため、波は広がります。',
    },
    prism: {
      title: 'プリズムでの分散',
      note: '振動数を上げると、波の曲がり方は小さくなります。波長の短い波は、深さが変わっても速さがほとんど変わらないからです。',
    },
    'wide-gap': {
      title: '広いスリット',
      note: 'スリットが波長よりずっと広いため、波の大部分はまっすぐ進みます。',
    },
    'narrow-gap': {
      title: 'せまいスリット',
      note: 'スリットが波長よりせまいため、波はすべての向きに広がります。',
    },
    obstacle: { title: '障害物', note: '波は壁の両端を回りこんで、壁の裏側にも広がります。' },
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
