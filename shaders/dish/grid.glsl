// The layout of physics/dish/grid.ts.

const int INTERIOR = -1;
const int OUTSIDE = -2;

// Each cell's record (INTERIOR, OUTSIDE, or a number in `wall`), and its friction W in 1/s.
uniform sampler2D cells;
uniform sampler2D wall;

// Part 0 holds the link weights over the mass for east, west, north and south. Part 1 holds
// north-east, north-west, south-east and south-west. Part 2 is the mass and the picture's source.
vec4 wallRecord(int record, int part) {
  int texel = 3 * record + part;
  int width = textureSize(wall, 0).x;
  return texelFetch(wall, ivec2(texel % width, texel / width), 0);
}
