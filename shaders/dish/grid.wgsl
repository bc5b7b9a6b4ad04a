// The layout of physics/dish/grid.ts.

struct Grid {
  columns: i32,
  rows: i32,
}

const INTERIOR = -1;
const OUTSIDE = -2;

struct Cell {
  // INTERIOR, OUTSIDE, or the number of a wall record.
  record: f32,
  // W, 1/s.
  friction: f32,
}

struct WallRecord {
  // Link weights over the mass: east, west, north, south; then north-east, north-west, south-east,
  // south-west.
  straight: vec4f,
  diagonal: vec4f,
  mass: f32,
  sourceX: f32,
  sourceY: f32,
}

// The cell that an invocation works on, or -1 past the grid's edge.
fn cellAt(grid: Grid, id: vec3u) -> i32 {
  let at = vec2i(id.xy);
  return select(-1, at.y * grid.columns + at.x, at.x < grid.columns && at.y < grid.rows);
}
