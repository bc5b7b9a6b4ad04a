// The layout of physics/surface/grid.ts, with the cells as gpu/surface-layout.ts packs them.
// A surface with no wall has zero for every cell.

// A cell is one number. For an interior cell it is positive, and is the mm to the wall.
uniform sampler2D cells;
uniform sampler2D wall;

const float OUTSIDE = -1.0;

// The number of the cell's wall record. Negative if it has none.
int recordOf(float cell) {
  return -2 - int(cell);
}

// Part 0 holds the link weights over the mass for east, west, north and south. Part 1 holds
// north-east, north-west, south-east and south-west. Part 2 is the mass, the picture's source
// and the distance.
vec4 wallRecord(int record, int part) {
  int texel = 3 * record + part;
  int width = textureSize(wall, 0).x;
  return texelFetch(wall, ivec2(texel % width, texel / width), 0);
}
