/** Words that Record once wrote into tables. Add to them whenever such a word is changed. */

/** Each with the words that have replaced it. */
const CELLS = new Map([
  ['計時', 'ストップウォッチ'],
  ['Sliding', 'Slides on the wall'],
  ['Dipper', 'Point source'],
  ['Bar', 'Straight source'],
  ['Pulse', 'Pulse source'],
  ['Moving dipper', 'Moving source'],
  ['Slab', 'Four-sided plate'],
  ['Rectangular plate', 'Four-sided plate'],
  ['Cambered wing', 'Curved wing'],
  ['Even stream', 'Uniform flow'],
  ['せまい水路', 'せまい流路'],
  ['棒', '腕'],
]);

/** A stored cell as it would be written now. It may hold a list or numbers, as "Slits, Dipper × 2" and "棒 2 本" do. */
export function presentCell(stored: string): string {
  return stored
    .split(/(, | × | (?=\d))/)
    .map((words) => CELLS.get(words) ?? words)
    .join('');
}

/** The titles of graphs' axes, which the cursors record as units, each with the title that has replaced it. */
const UNITS = [
  ['share of the energy', 'error ÷ energy'],
  ['step, s', 'time step, s'],
  ['area ÷ its start', 'area ÷ starting area'],
  ['from hanging at rest, J', 'energy, J'],
  ['from rest, J', 'energy, J'],
  ['arbitrary units', 'energy'],
  ['from rest, m', 'displacement, m'],
  ['bob ÷ anchor', 'amplitude ratio'],
  ['to the centre of mass, m', 'length, m'],
  ['rate', 'pumping rate'],
  ['stroke, m', 'length change, m'],
  ['length, m', 'wavelength, m'],
  ['waves counted', 'number of waves'],
  ['chords', 'Wind travel (chords)'],
  ['amplitude, g', 'shaking strength, g'],
  ['intensity, % of the greatest', 'intensity, % of the maximum'],
  ['share of the power, %', 'share of intensity, %'],
  ['dish, mm', 'height of the dish, mm'],
  ['dish, µm', 'height of the dish, µm'],
  ['刻み, s', '時間刻み, s'],
  ['静止状態との差, J', 'エネルギー, J'],
  ['つり合いとの差, J', 'エネルギー, J'],
  ['任意単位', 'エネルギー'],
  ['つり合いからの変位, m', '変位, m'],
  ['おもりの振幅 ÷ 支点の振幅', '振幅比'],
  ['重心までの長さ, m', '長さ, m'],
  ['上下の幅, m', '長さの変化, m'],
  ['翼弦', '風が進んだ距離, 翼弦'],
  ['振幅, g', '揺れの強さ, g'],
  ['容器, mm', '容器の高さ, mm'],
  ['容器, µm', '容器の高さ, µm'],
];

export function formerUnits(unit: string): string[] {
  return UNITS.filter(([, present]) => present === unit).map(([former]) => former);
}
