// The layout of physics/surface/grid.ts, with the cells as gpu/surface-layout.ts packs them.
// A surface with no wall has zero for every cell.

struct Grid {
  columns: i32,
  rows: i32,
}

// A cell is one number. For an interior cell it is positive, and is the mm to the wall.
const OUTSIDE = -1.0;

// The number of the cell's wall record. Negative if it has none.
fn recordOf(cell: f32) -> i32 {
  return -2 - i32(cell);
}

struct WallRecord {
  // Link weights over the mass: east, west, north, south; then north-east, north-west, south-east,
  // south-west.
  straight: vec4f,
  diagonal: vec4f,
  mass: f32,
  sourceX: f32,
  sourceY: f32,
  distance: f32,
}

// The cell that an invocation works on, or -1 past the grid's edge.
fn cellAt(grid: Grid, id: vec3u) -> i32 {
  let at = vec2i(id.xy);
  return select(-1, at.y * grid.columns + at.x, at.x < grid.columns && at.y < grid.rows);
}
