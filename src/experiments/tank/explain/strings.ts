import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    idea: [
      'A ripple tank is a shallow tray of water with a lamp above it. Each crest acts as a lens, and makes a bright line on a white screen below the tank.',
      'Water waves reflect, refract, diffract and interfere, as sound and light do. But water waves are slow enough to watch.',
    ],
    sections: [
      {
        title: 'Why refraction needs a low frequency',
        words:
          'A wave moves the water down to a depth of about half a wavelength. The motion of a long wave reaches a plate on the bottom of the tank, so the wave slows down over the plate. The motion of a short wave does not reach the plate, so its speed hardly changes. This is also true in a real tank.',
      },
      {
        title: 'Why the speed changes with the frequency',
        words:
          'Gravity pulls the surface back in a long wave, and surface tension pulls it back in a short wave. In deep water, waves of a length between these are the slowest: they have a frequency of about 13.5 Hz and a speed of 231 mm/s. A pulse is a mixture of many wavelengths, so it spreads into several ripples as it travels.',
      },
      {
        title: 'Why the waves look slow',
        words:
          'Real waves in a tank are too fast to follow. The picture uses a strobe: it shows one moment from each of many cycles. The stopwatch measures the time in the tank, so it is slow in slow motion. To time one crest, lower the playback speed until the caption says “slow motion”.',
      },
    ],
    anyWave: 'For any wave, the speed is the frequency × the wavelength:',
    waterWave:
      'The speed of a water wave depends on its wavelength and on the depth. The simulation also includes viscosity, which makes waves fade, and makes them up to a few per cent shorter over a plate.',
    symbols: {
      v: 'Speed of a crest',
      f: 'Frequency: the number of waves in one second',
      λ: 'Wavelength: the distance from one crest to the next',
      h: 'Depth of the water',
    },
    limits: [
      'Wavelengths and angles are accurate, both in the deep water and over a plate. The height of the waves over a plate is approximate, and so is the amount that the plate’s edge reflects.',
      'A pulse, a finger or a moving source makes waves of many wavelengths. Only those near the wavelength of the set frequency have their true speed.',
      'The waves are always small. They never break, and they pass through each other without changing.',
      'A barrier reflects all of a wave. A real barrier absorbs some of it, because the water sticks to the barrier.',
      'Waves pass through a source, and a straight source sends no waves backwards. The absorbing edges reflect a few per cent of a wave.',
    ],
  },
  ja: {
    idea: [
      '水波投影装置は、浅い水槽を上からランプで照らす装置です。波の山がレンズのはたらきをして、下の白いスクリーンに明るい線を映します。',
      '水面波は、音や光と同じように反射、屈折、回折、干渉をします。しかも、目で観察できるほどゆっくり進みます。',
    ],
    sections: [
      {
        title: '屈折に低い振動数を使う理由',
        words:
          '波は、波長の半分ほどの深さまで水を動かします。そのため、波長の長い波は底に置いた板の影響を受けて遅くなりますが、波長の短い波の速さはほとんど変わりません。実際の水槽でも同じです。',
      },
      {
        title: '振動数で速さが変わる理由',
        words:
          '水面をもとに戻す力は、波長の長い波では主に重力、短い波では主に表面張力です。深い水で最も遅いのはその中間の波で、振動数は約 13.5 Hz、速さは 231 mm/s です。パルス波はいろいろな波長の波を含むため、進むうちにいくつもの波紋に分かれます。',
      },
      {
        title: '波がゆっくり見える理由',
        words:
          '実際の波は、速すぎて目で追えません。画面では、ストロボのように別々の周期から一瞬ずつを取り出して見せています。ストップウォッチは水槽の中の時間を測るので、スロー再生では遅く進みます。1 つの山が進む時間を測るときは、「スロー再生」と表示されるまで「再生の速さ」を下げてください。',
      },
    ],
    anyWave: 'どんな波でも、速さは振動数と波長の積です。',
    waterWave:
      '水面波の速さは、波長と深さで決まります。シミュレーションには粘性も入っています。粘性のために波は弱まり、板の上では波長が最大で数 % 短くなります。',
    symbols: {
      v: '波の山が進む速さ',
      f: '振動数。1 秒あたりの波の数',
      λ: '波長。となり合う山と山の間隔',
      h: '水の深さ',
    },
    limits: [
      '波長と角度は、板の上でも深い所でも正確です。板の上での波の高さと、板の縁で反射する割合は近似です。',
      'パルス、指、動く波源は、いろいろな波長の波をつくります。そのうち速さが正確なのは、設定した振動数の波に波長が近いものだけです。',
      '波の振幅は、いつも小さいとしています。波はくずれず、重なっても互いに影響しません（波の独立性）。',
      '壁は波をすべて反射します。実際の壁では、水が壁に付着するため、波の一部が失われます。',
      '波は波源を通りぬけます。直線波源は、後ろ向きには波を出しません。波を吸収する縁でも、波の数 % は反射します。',
    ],
  },
});
