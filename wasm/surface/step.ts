/** One step of a liquid with a wall, as one sweep away from the centre. The update follows a row behind the slope. */
import { Vectors } from '../simd';
import { Between, Cell, Coefficients, Links, Span } from './layout';
import { applyPushes, beginLinearStep, findPushes, MediumCell, SourcePhase } from './medium';
import { beginStep, slope, slopeAtWall, update, updateAtWall } from './passes';

/** As in `physics/surface/quadrants.ts`. */
const OVERLAP = 2;

let columns: i32;
let rows: i32;
let cells!: Cell;
let ring!: Between;
let spans!: Span;
let links!: Links;
let coefficients!: Coefficients;
/** For each finger, its pressure's factor for each column, and then for each row. */
let fingers!: Vectors;
let sourcePhase!: SourcePhase;
let medium: MediumCell | null = null;

export function configure(
  quadrantColumns: i32,
  quadrantRows: i32,
  cellsAddress: Cell,
  ringAddress: Between,
  spansAddress: Span,
  linksAddress: Links,
  coefficientsAddress: Coefficients,
  fingersAddress: Vectors,
  sourcePhaseAddress: SourcePhase,
  mediumAddress: MediumCell,
): void {
  columns = quadrantColumns;
  rows = quadrantRows;
  cells = cellsAddress;
  ring = ringAddress;
  spans = spansAddress;
  links = linksAddress;
  coefficients = coefficientsAddress;
  fingers = fingersAddress;
  sourcePhase = sourcePhaseAddress;
  medium = mediumAddress;
}

function between(row: i32, column: i32): Between {
  return ring.skip((row % 3) * columns + column);
}

/** The numbers that the four cells at this position have in the whole grid. */
function cellNumbers(row: i32, column: i32): v128 {
  const width = 2 * (columns - OVERLAP) - 1;
  const centre = (rows - OVERLAP - 1) * width + (width >> 1);
  const up = (row - OVERLAP) * width;
  const right = column - OVERLAP;
  return i32x4.add(i32x4.splat(centre), i32x4(up + right, up - right, right - up, -up - right));
}

/** With a medium, the ring holds only the pushes. */
function pushes(row: i32, column: i32): Vectors {
  return changetype<Vectors>(ring).skip((row % 3) * columns + column);
}

function linksOf(span: Span): Links | null {
  return span.firstLinks < 0 ? null : links.skip(span.firstLinks);
}

function slopeOver(span: Span): void {
  const cell = cells.skip(span.row * columns + span.start);
  const out = between(span.row, span.start);
  const wall = linksOf(span);
  if (medium) findPushes(cell, pushes(span.row, span.start), span.count, columns, wall);
  else if (wall) slopeAtWall(cell, out, span.count, columns, wall);
  else slope(cell, out, span.count, columns);
}

function updateOver(span: Span): void {
  const row = span.row;
  const start = span.start;
  const cell = cells.skip(row * columns + start);
  const wall = linksOf(span);
  if (medium) {
    const first = medium!.skip(row * columns + start);
    applyPushes(
      cell,
      first,
      pushes(row, start),
      pushes(row + 1, start),
      pushes(row - 1, start),
      span.count,
      wall,
    );
    return;
  }
  const own = between(row, start);
  const above = between(row + 1, start);
  const below = between(row - 1, start);
  const numbers = cellNumbers(row, start);
  if (wall) updateAtWall(cell, own, above, below, span.count, numbers, wall);
  else update(cell, own, above, below, span.count, numbers);
}

function press(factors: Vectors, row: i32): void {
  const rowFactor = factors[columns + row];
  if (!v128.any_true(rowFactor)) return;
  for (let column = 0; column < columns; column++) {
    // The push is the first member of a `Between`.
    const push = medium ? pushes(row, column) : changetype<Vectors>(between(row, column));
    push[0] += rowFactor * factors[column];
  }
}

/** Copies into each quadrant the cells that it shares with its neighbours. */
function refreshOverlap(): void {
  for (let row = OVERLAP; row < rows; row++) {
    const axis = cells.skip(row * columns + OVERLAP);
    axis.height = v128.shuffle<f32>(axis.height, axis.height, 0, 0, 2, 2);
    axis.velocity = v128.shuffle<f32>(axis.velocity, axis.velocity, 0, 0, 2, 2);
    for (let by = 1; by <= OVERLAP; by++) {
      const from = axis.skip(by);
      axis.skip(-by).height = v128.shuffle<f32>(from.height, from.height, 1, 0, 3, 2);
      axis.skip(-by).velocity = v128.shuffle<f32>(from.velocity, from.velocity, 1, 0, 3, 2);
    }
  }
  for (let column = 0; column < columns; column++) {
    const axis = cells.skip(OVERLAP * columns + column);
    axis.height = v128.shuffle<f32>(axis.height, axis.height, 0, 1, 0, 1);
    axis.velocity = v128.shuffle<f32>(axis.velocity, axis.velocity, 0, 1, 0, 1);
    for (let by = columns; by <= OVERLAP * columns; by += columns) {
      const from = axis.skip(by);
      axis.skip(-by).height = v128.shuffle<f32>(from.height, from.height, 2, 3, 0, 1);
      axis.skip(-by).velocity = v128.shuffle<f32>(from.velocity, from.velocity, 2, 3, 0, 1);
    }
  }
}

export function step(shaking: f32, noiseKey: i32, fingerCount: i32): void {
  if (medium) beginLinearStep(coefficients, sourcePhase);
  else beginStep(coefficients, shaking, noiseKey);
  let ahead = spans;
  let behind = spans;
  for (let row = 1; row < rows; row++) {
    for (; ahead.row === row; ahead = ahead.next) slopeOver(ahead);
    for (let i = 0; i < fingerCount; i++) press(fingers.skip(i * (columns + rows)), row);
    // The row across the axis belongs to another quadrant, which updates it.
    for (; behind !== ahead && behind.row < row; behind = behind.next)
      if (behind.row >= OVERLAP) updateOver(behind);
  }
  refreshOverlap();
}
