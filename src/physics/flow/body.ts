/**
 * A shape on the lattice: which links it cuts, and where. It goes by links and not by cells, so that a
 * tail thinner than a cell still stops the flow.
 */
import { DIRECTIONS, LINKS, type TunnelGrid } from './lattice.ts';
import { intersection, type Outline, type Point } from './shapes.ts';

/** `Body.kinds` of a cell with no record. */
export const OPEN = -1;
export const SOLID = -2;

/** A record is three vec4: the cell's column and row, two spares, and a cut for each direction. */
export const WALL = { length: 12, column: 0, row: 1, cuts: 4 } as const;
/**
 * A cut is the share of a link that lies before the wall. A link that the wall does not cross has this
 * value.
 */
export const UNCUT = 2;
/** Edges are lengthened by this share, so that a link through a corner is cut by at least one of them. */
const TOLERANCE = 1e-7;
/** In cells. No link is this long, so an edge cuts none from a cell that is further from its line. */
const REACH = 1.5;

export interface Body {
  /** For each cell: OPEN, SOLID, or the number of its record. */
  readonly kinds: Float32Array<ArrayBuffer>;
  readonly records: Float32Array<ArrayBuffer>;
}

function cutsOf(
  { columns, cellsPerChord, left, bottom }: TunnelGrid,
  outline: Outline,
): Map<number, number[]> {
  const cuts = new Map<number, number[]>();
  const corners = outline.map(([x, y]): Point => [
    (x - left) * cellsPerChord - 0.5,
    (y - bottom) * cellsPerChord - 0.5,
  ]);
  corners.forEach((to, corner) => {
    const from = corners.at(corner - 1)!;
    const [low, high] = [Math.min, Math.max].map((end) =>
      [0, 1].map((axis) => end(from[axis], to[axis])),
    );
    const [alongX, alongY] = [to[0] - from[0], to[1] - from[1]];
    const reach = REACH * Math.hypot(alongX, alongY);
    for (let row = Math.floor(low[1]) - 1; row <= high[1] + 1 + TOLERANCE; row++) {
      for (let column = Math.floor(low[0]) - 1; column <= high[0] + 1 + TOLERANCE; column++) {
        if (Math.abs(alongX * (row - from[1]) - alongY * (column - from[0])) > reach) continue;
        for (let link = 0; link < LINKS; link++) {
          const [x, y] = DIRECTIONS[link];
          const [share, along] = intersection([column, row], [column + x, row + y], from, to);
          if (!(
            Math.abs(share - 0.5) <= 0.5 + TOLERANCE && Math.abs(along - 0.5) <= 0.5 + TOLERANCE
          ))
            continue;
          const cell = row * columns + column;
          const own = cuts.get(cell) ?? Array<number>(LINKS).fill(UNCUT);
          own[link] = Math.min(own[link], Math.max(0, share));
          cuts.set(cell, own);
        }
      }
    }
  });
  return cuts;
}

/** The least box that holds these cells and their neighbours. */
function boxRound(
  cells: readonly number[],
  { columns, rows }: TunnelGrid,
): Record<'left' | 'right' | 'bottom' | 'top', number> {
  const across = cells.map((cell) => cell % columns);
  const up = cells.map((cell) => Math.floor(cell / columns));
  return {
    left: Math.max(0, Math.min(...across) - 1),
    right: Math.min(columns - 1, Math.max(...across) + 1),
    bottom: Math.max(0, Math.min(...up) - 1),
    top: Math.min(rows - 1, Math.max(...up) + 1),
  };
}

/** The outline must keep two cells from the tunnel's edges. Whatever the stream cannot reach is solid. */
export function bodyOf(grid: TunnelGrid, outline: Outline): Body {
  const { columns, rows } = grid;
  const cuts = cutsOf(grid, outline);
  const kinds = new Float32Array(columns * rows).fill(OPEN);
  if (cuts.size === 0) return { kinds, records: new Float32Array() };
  const records: number[] = [];
  // The stream reaches every cell outside the box round the cut links, so only the box is searched.
  const box = boxRound([...cuts.keys()], grid);
  for (let row = box.bottom; row <= box.top; row++)
    kinds.fill(SOLID, row * columns + box.left, row * columns + box.right + 1);
  const reached = [box.bottom * columns + box.left];
  kinds[reached[0]] = OPEN;
  for (let cell = reached.pop(); cell !== undefined; cell = reached.pop()) {
    const [column, row, own] = [cell % columns, Math.floor(cell / columns), cuts.get(cell)];
    for (let link = 0; link < LINKS; link++) {
      const x = column + DIRECTIONS[link][0];
      const y = row + DIRECTIONS[link][1];
      if (x < 0 || y < 0 || x === columns || y === rows || (own && own[link] !== UNCUT)) continue;
      if (kinds[y * columns + x] !== SOLID) continue;
      kinds[y * columns + x] = OPEN;
      reached.push(y * columns + x);
    }
    if (!own) continue;
    kinds[cell] = records.length / WALL.length;
    // A near wall needs the cell behind. In a crack there is none, and the wall counts as half way.
    const usable = own.map((cut, link) => (cut < 0.5 && own[link ^ 1] !== UNCUT ? 0.5 : cut));
    records.push(column, row, 0, 0, ...usable);
  }
  return { kinds, records: Float32Array.from(records) };
}
