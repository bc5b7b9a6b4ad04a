import { translated } from '../../../../core/text.ts';

export const text = translated({
  en: {
    title: 'Which shapes tile a plane?',
    about: 'Squares, hexagons, and what the liquid does at eight.',
    trial: (number: string) => `Oil ${number}`,
    fold: 'Symmetry n',
    corner: 'Corner of an n-gon (°)',
    tiles: 'Tiles that meet',
    floor: {
      ask: 'You must tile a floor with one regular shape, and leave no gaps. Which shapes will do?',
      choices: [
        'Any regular shape',
        'Only triangles, squares and hexagons',
        'Any with an even number of sides',
      ],
      answer:
        'The corners that meet at a point must add up to 360°. Only corners of 60°, 90° and 120° can.',
    },
    lattices: {
      ask: 'Here are two shaken oils. Let each settle, check its symmetry n against the spots in its spectrum, and record it. A regular n-gon has corners of 180° − 360°/n. Divide 360° by that angle to find how many meet at a point.',
    },
    atEight: {
      ask: 'At a lower frequency, oil 1 favours four waves, 45° apart: eight spots. Octagons cannot tile a floor. What will the surface do?',
      choices: ['Go back to squares', 'Stay a jumble', 'Become ordered, but not as a tiling'],
      answer:
        'Waves only add up, so they need no tiles. Any set of directions can make an ordered surface.',
    },
    others: {
      ask: 'Here is oil 1 at 27 Hz, and a thinner one. Let each settle, and record it. While you wait, look for one small tile that repeats.',
    },
    whole: {
      ask: 'The graph shows how many regular shapes with n sides would meet at a corner. Which of your four patterns can be tilings, and why?',
      answer:
        'Only those where the number is whole: four squares, or three hexagons. Octagons would need 2.67, and twelve-sided tiles 2.4. No repeating pattern, whatever its tiles, can have eight-fold or twelve-fold symmetry.',
    },
    quasi: {
      ask: 'Watch oil 1 settle again. Its pattern is two square patterns, one turned by 45°. Along a side of the first, the second’s crests are √2 times as far apart. Why does it never quite repeat, and how do the spots show that it is no jumble?',
      answer:
        'It would repeat only where whole numbers of both spacings agree, and √2 is no ratio of whole numbers. A jumble would light the whole ring, but this has eight sharp spots. Order with no repeat is a quasi-crystal. Here the box cheats a little: it bends the waves slightly, so that they repeat at its edges.',
    },
  },
  ja: {
    title: '平面を敷きつめられる形は？',
    about: '正方形、六角形、そして 8 回対称の液面。',
    trial: (number) => `油 ${number}`,
    fold: '対称性 n',
    corner: '正 n 角形の内角 (°)',
    tiles: '頂点に集まる枚数',
    floor: {
      ask: '1 種類の正多角形のタイルで、床をすき間なく敷きつめます。使えるのはどの形でしょう？',
      choices: ['どの正多角形でもよい', '正三角形、正方形、正六角形だけ', '辺の数が偶数ならよい'],
      answer:
        '1 点に集まる角の和は 360° でなければなりません。それができるのは 60°、90°、120° の角だけです。',
    },
    lattices: {
      ask: '2 種類の油を揺らします。落ち着いたら、対称性 n をスペクトルの点の数で確かめて記録しましょう。正 n 角形の内角は 180° − 360°/n で、360° をそれで割った枚数が 1 点に集まります。',
    },
    atEight: {
      ask: '振動数を下げると、油 1 では 45° ずつ向きの違う 4 つの波が有利になります。点は 8 つです。正八角形では床を敷きつめられません。液面はどうなるでしょう？',
      choices: ['正方形に戻る', '乱れたままになる', '敷きつめではない秩序ができる'],
      answer:
        '波は重なり合うだけなので、タイルはいりません。どんな向きの組み合わせでも、秩序のある液面になれます。',
    },
    others: {
      ask: '27 Hz の油 1 と、もっとさらさらの油です。落ち着いたら記録しましょう。待つ間に、繰り返す小さなタイルを探してみましょう。',
    },
    whole: {
      ask: 'グラフは、正 n 角形が 1 つの頂点に何枚集まるかを示しています。4 つの模様のうち、敷きつめになれるのはどれでしょう？ 理由も考えましょう。',
      answer:
        '枚数が整数になるものだけです。正方形なら 4 枚、正六角形なら 3 枚です。正八角形では 2.67 枚、正十二角形では 2.4 枚になってしまいます。どんなタイルを使っても、繰り返す模様が 8 回対称や 12 回対称になることはありません。',
    },
    quasi: {
      ask: '油 1 がもう一度落ち着くのを見ましょう。この模様は、2 つの正方形の模様を 45° ずらして重ねたものです。一方の辺に沿って見ると、もう一方の山の間隔は √2 倍です。なぜぴったり繰り返さないのでしょう？ 乱れた模様ではないことは、点からどうわかるでしょう？',
      answer:
        '繰り返すには、2 つの間隔の整数倍が一致しなければなりませんが、√2 は整数の比では表せません。乱れた模様なら輪の全体が光りますが、ここでは 8 つの点だけです。繰り返さない秩序を準結晶といいます。なお、ここでは領域の端で繰り返すように、波の向きが少しずれています。',
    },
  },
});
