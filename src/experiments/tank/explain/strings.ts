import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    idea: 'A ripple tank is a shallow tray of water with a lamp above it. Each crest acts as a lens, and throws a bright line on a white screen below. Water waves reflect, refract, diffract and interfere just as sound and light do, but they are slow enough to watch.',
    equation: 'The speed of the waves depends on their length and on the depth:',
    symbols:
      'v is the speed of a crest, f the frequency and λ the wavelength. h is the depth, g the acceleration of gravity, σ the surface tension and ρ the density. The function tanh is nearly 1 if the depth is more than half a wavelength, and smaller in shallower water. The tank also includes viscosity, which makes waves fade, and makes them up to a few per cent shorter over a plate.',
    sections: [
      {
        title: 'Why refraction needs a low frequency',
        words:
          'A wave moves the water down to about half a wavelength. Long waves therefore feel a plate on the floor and slow down over it, while short waves hardly notice it. This is true of a real tank too.',
      },
      {
        title: 'Why the speed changes with the frequency',
        words:
          'Gravity drives long waves, and surface tension drives short ones. In deep water the slowest waves lie between the two, at about 13.5 Hz and 231 mm/s. A pulse holds many wavelengths, so it spreads into several ripples as it travels.',
      },
      {
        title: 'Why the waves look slow',
        words:
          'Real ripples are too fast to follow, so the screen shows them as a stroboscope would. The stopwatch always counts the time in the tank. To time a crest, choose slow motion.',
      },
    ],
    limits: [
      'Wavelengths, and so all angles, are true in the open water and over a plate. The height of the waves over a plate, and how much its edge reflects, are approximate.',
      'The ripples of a pulse, a finger or a moving dipper have their true speed only if their length is near that of the set frequency.',
      'The waves are always gentle: they never break, and they pass through each other unchanged.',
      'A barrier reflects all of a wave. A real one loses some of it where the water clings.',
      'Waves pass through a bar or a dipper, and a bar sends none backwards. Absorbing edges return a few per cent of a wave.',
    ],
  },
  ja: {
    idea: '水波投影装置は、浅い水槽を上からランプで照らす装置です。波の山がレンズのはたらきをして、下の白いスクリーンに明るい線を映します。水面波は音や光と同じように反射、屈折、回折、干渉をしますが、目で追えるほどゆっくり進みます。',
    equation: '波の速さは、波長と深さで決まります。',
    symbols:
      'v は波の速さ、f は振動数、λ は波長です。h は深さ、g は重力加速度、σ は表面張力、ρ は密度です。関数 tanh は、深さが波長の半分より大きければほぼ 1 で、浅いほど小さくなります。計算には粘性も入っています。粘性のために波は弱まり、板の上では波長が最大で数 % 短くなります。',
    sections: [
      {
        title: '屈折に低い振動数を使う理由',
        words:
          '波は、波長の半分ほどの深さまで水を動かします。そのため、長い波は底に置いた板の影響を受けて遅くなりますが、短い波はほとんど変わりません。実際の水槽でも同じです。',
      },
      {
        title: '振動数で速さが変わる理由',
        words:
          '長い波は重力で、短い波は表面張力で進みます。深い水でいちばん遅いのはその中間の波で、約 13.5 Hz、231 mm/s です。パルス波はいろいろな波長を含むため、進むうちにいくつもの波紋に分かれます。',
      },
      {
        title: '波がゆっくり見える理由',
        words:
          '実際の波は速すぎて目で追えないため、画面にはストロボで見た様子を表示しています。ストップウォッチは、いつも水槽の中の時間を計ります。波の山が進む時間を計るときは、スローモーションにしてください。',
      },
    ],
    limits: [
      '波長と角度は、板の上でもそれ以外の所でも正確です。板の上での波の高さと、板のふちで反射する割合は近似です。',
      'パルス、指、動く波源がつくる波の速さが正確なのは、設定した振動数の波に近い波長のときだけです。',
      '波はいつもおだやかです。くずれることはなく、重なっても互いに影響しません。',
      '壁は波をすべて反射します。実際の壁では、水がはりつく所で波の一部が失われます。',
      '波は波源を通りぬけ、棒の波源は後ろ向きの波を出しません。波を吸収するふちからも、数 % の波が戻ります。',
    ],
  },
});
