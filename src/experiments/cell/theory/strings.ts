import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    name: 'A small round dish',
    curve: 'Theory, small dish',
    surface: 'Surface, for the theory',
    edge: 'Edge, for the theory',
    columns: {
      width: 'Width of the dish',
      liquid: 'Name of the liquid',
      surface: 'Surface: clean or film',
      edge: 'Edge: sliding or pinned',
      diameters: 'Nodal diameters',
      petals: 'Petals',
    },
    withSurface: { clean: 'a clean surface', film: 'a greasy film' },
    withEdge: { sliding: 'a sliding edge', pinned: 'a pinned edge' },
    note: (width: string, depth: string, surface: string, edge: string) =>
      `The theory is for the first pattern to grow in a round dish ${width}\u00a0mm wide and ${depth}\u00a0mm deep, with ${surface} and ${edge}.`,
    tooShort: {
      above: (frequency: string, most: string) =>
        `The curve stops at ${frequency} Hz, because this theory works only while at most ${most} wavelengths fit across the dish. Above that, use the theory with no walls.`,
      inPart: (most: string) =>
        `The curve stops where more than ${most} wavelengths fit across the dish. Beyond that, use the theory with no walls.`,
      everywhere: (most: string) =>
        `The theory is not drawn, because more than ${most} wavelengths fit across this dish. Use the theory with no walls.`,
    },
  },
  ja: {
    name: '小さな円形の容器',
    curve: '理論（小さな容器）',
    surface: '液面（理論用）',
    edge: '液面の縁（理論用）',
    columns: {
      width: '容器の幅',
      liquid: '液体の名前',
      surface: '液面（きれい・油膜）',
      edge: '液面の縁（すべる・固定）',
      diameters: '節直径の数',
      petals: '花びらの数',
    },
    withSurface: { clean: '液面はきれいで', film: '液面には油膜があり' },
    withEdge: { sliding: '縁は壁をすべります', pinned: '縁は固定されています' },
    note: (width, depth, surface, edge) =>
      `理論は、幅 ${width} mm、深さ ${depth} mm の円形の容器で最初に成長する模様について計算しています。${surface}、${edge}。`,
    tooShort: {
      above: (frequency, most) =>
        `この理論で扱えるのは容器の幅に ${most} 波長までなので、曲線は ${frequency} Hz で終わります。その先には、「壁のない液体」の理論が使えます。`,
      inPart: (most) =>
        `容器の幅に入る波が ${most} 波長を超えるところで、曲線は終わります。その先には、「壁のない液体」の理論が使えます。`,
      everywhere: (most) =>
        `容器の幅に入る波が ${most} 波長を超えるため、理論は描かれません。「壁のない液体」の理論を使ってください。`,
    },
  },
});
