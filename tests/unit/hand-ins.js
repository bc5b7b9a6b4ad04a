/** Hand-ins such as a class would make, and QR codes as a camera would see them. */
import sharp from 'sharp';
import { encode } from 'uqr';
import { workIn } from '../../src/classroom/hand-in/tables.ts';
import { answerId, expectedTable, firstTable } from '../../src/classroom/lessons/tables.ts';
import { inLanguage } from '../../src/core/text.ts';

/** A finished lesson. Each written answer is as long as its question and its model answer together. */
export function finishedHandIn(lesson, language, parts = {}) {
  return inLanguage(language, () => {
    const owner = { lesson, group: '3' };
    const answers = lesson
      .pages(owner.group)
      .filter(({ kind }) => kind !== 'measure')
      .map((page) => [
        answerId(page),
        page.choices
          ? { question: page.ask, answer: page.choices[1], choice: 1 }
          : { question: page.ask, answer: page.ask + (page.answer ?? '') },
      ]);
    const tableNamed = (name) => ({
      ...expectedTable(owner, name),
      answers: name === firstTable(lesson) ? Object.fromEntries(answers) : {},
    });
    return {
      version: 1,
      lesson: lesson.key,
      group: owner.group,
      uid: 'n0hq3k2m9x1cab12',
      name: '山田 あき',
      sequence: 1,
      time: 1_790_000_000_000,
      language,
      ...workIn(owner, tableNamed),
      ...parts,
    };
  });
}

/**
 * A grey picture, one byte a pixel, with a QR code at its centre. `fill` is the code's share of the
 * height, `turn` is in degrees, `lean` shears it, and `blur` is in pixels.
 */
export async function photoOf(content, options = {}) {
  const { width = 720, height = 720, fill = 0.7, turn = 0, lean = 0, blur = 0, mask } = options;
  const { size, data } = encode(content, { border: 4, maskPattern: mask });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  const place = `translate(${width / 2} ${height / 2}) rotate(${turn}) skewX(${lean}) scale(${(fill * height) / size}) translate(${-size / 2} ${-size / 2})`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect width="100%" height="100%" fill="#555"/>
    <g transform="${place}"><rect width="${size}" height="${size}" fill="#ddd"/><path d="${path.join('')}" fill="#333"/></g>
  </svg>`;
  const picture = sharp(Buffer.from(svg));
  return (blur ? picture.blur(blur) : picture).extractChannel(0).raw().toBuffer();
}
