import { translated } from '../../../../core/text.ts';

export const text = translated({
  en: {
    title: 'Which shapes tile a plane?',
    about: 'Squares and hexagons can tile a floor. Can an eight-fold pattern?',
    trial: (number: string) => `Oil ${number}`,
    fold: 'Symmetry n',
    corner: 'Interior angle (°)',
    tiles: 'Tiles at one corner',
    floor: {
      ask: 'You must cover a floor with tiles, and leave no gaps. All the tiles are the same regular polygon. Which polygons can you use?',
      choices: [
        'Any regular polygon',
        'Only triangles, squares and hexagons',
        'Any polygon with an even number of sides',
      ],
      answer:
        'The angles that meet at one corner must add up to 360°. This is possible only with triangles (60°), squares (90°) and hexagons (120°).',
    },
    lattices: {
      ask: 'For each oil, wait for a steady pattern. Its symmetry n is the number of bright spots on the ring. Count them, and tap Record. A regular polygon with n sides has interior angles of 180° − 360°/n. Divide 360° by that angle to find how many tiles meet at a corner.',
    },
    atEight: {
      ask: 'At a lower frequency, four waves grow in oil 1. They are 45° apart, so they make eight spots. But regular octagons cannot tile a floor. What will the surface do?',
      choices: [
        'It will go back to squares',
        'It will stay disordered',
        'It will form an ordered pattern with no repeating tile',
      ],
      answer:
        'The heights of the waves simply add together, so the pattern does not need tiles. Waves in any set of directions can make an ordered pattern.',
    },
    others: {
      ask: 'Now oil 1 is shaken at 27 Hz. Oil 3 is a thinner oil. For each one, wait for a steady pattern, and tap Record. While you wait, look for one small tile that repeats.',
    },
    whole: {
      ask: 'The graph shows how many regular polygons with n sides would meet at a corner. Which of your four patterns could tile a floor? Explain why.',
      answer:
        'The number of tiles must be a whole number. Four squares meet at a corner, and so do three hexagons. You would need 2.67 octagons, or 2.4 tiles with twelve sides. No repeating pattern can have eight-fold or twelve-fold symmetry, with any shape of tile.',
    },
    quasi: {
      ask: 'Watch the pattern of oil 1 form again. It is the sum of two square patterns, and one is turned by 45°. Along a row of the first pattern, the crests of the second are √2 times as far apart. Why does the sum never repeat exactly? How do the spots show that it is still ordered?',
      answer:
        'To repeat, a whole number of one spacing must equal a whole number of the other. That is impossible, because √2 is not a ratio of whole numbers. Disordered waves would make spots all round the ring, but this pattern makes eight sharp spots. An ordered pattern that never repeats is called a quasi-crystal. This simulation changes the waves slightly, so that they do repeat at the edges of the picture.',
    },
  },
  ja: {
    title: '平面を敷きつめられる形は？',
    about: '正方形や正六角形は、床に敷きつめられます。8 回対称の模様ではどうでしょう？',
    trial: (number) => `油 ${number}`,
    fold: '対称性 n',
    corner: '正 n 角形の内角 (°)',
    tiles: '頂点に集まる枚数',
    floor: {
      ask: '1 種類の正多角形のタイルで、床をすき間なく敷きつめます。使えるのはどの形でしょう？',
      choices: ['どの正多角形でもよい', '正三角形、正方形、正六角形だけ', '辺の数が偶数ならよい'],
      answer:
        '1 点に集まる角の和は 360° でなければなりません。それができるのは、正三角形（60°）、正方形（90°）、正六角形（120°）だけです。',
    },
    lattices: {
      ask: 'それぞれの油で、模様が一定になるまで待ちます。対称性 n は、輪の上の明るい点の数です。数えてから「記録」を押しましょう。正 n 角形の内角は 180° − 360°/n です。360° を内角で割ると、1 つの頂点に集まるタイルの枚数がわかります。',
    },
    atEight: {
      ask: '振動数を下げると、油 1 では 45° ずつ向きの違う 4 つの波が成長し、点は 8 つになります。しかし、正八角形では床を敷きつめられません。液面はどうなるでしょう？',
      choices: ['正方形に戻る', '乱れたままになる', 'くり返しのない、規則的な模様になる'],
      answer:
        '模様は波の重ね合わせでできるので、タイルは必要ありません。どんな向きの波を組み合わせても、規則的な模様をつくれます。',
    },
    others: {
      ask: '今度は、油 1 を 27 Hz で揺らします。油 3 は、もっとさらさらした油です。それぞれ、模様が一定になったら「記録」を押しましょう。待つ間に、くり返す小さなタイルを探してみましょう。',
    },
    whole: {
      ask: 'グラフは、正 n 角形が 1 つの頂点に何枚集まるかを示しています。4 つの模様のうち、床に敷きつめられるのはどれでしょう？ 理由も考えましょう。',
      answer:
        '敷きつめられるのは、枚数が整数になるものだけです。正方形なら 4 枚、正六角形なら 3 枚です。正八角形では 2.67 枚、正十二角形では 2.4 枚になってしまいます。どんなタイルを使っても、くり返す模様が 8 回対称や 12 回対称になることはありません。',
    },
    quasi: {
      ask: '油 1 の模様ができるようすを、もう一度見ましょう。この模様は、2 つの正方形の模様を 45° ずらして重ねたものです。一方の辺に沿って見ると、もう一方の山の間隔は √2 倍です。なぜぴったりくり返さないのでしょう？ 乱れた模様ではないことは、点からどうわかるでしょう？',
      answer:
        'くり返すには、2 つの間隔の整数倍が一致しなければなりませんが、√2 は整数の比では表せません。乱れた模様なら輪の全体が光りますが、この模様で光るのは 8 つの点だけです。規則的なのにくり返さない模様を、準結晶といいます。なお、このシミュレーションでは、画面の端で模様がつながるように、波を少しだけ変えています。',
    },
  },
});
