// experiments/dish/looks/view.ts says what each of these is.
layout(std140) uniform View {
  vec4 now;
  vec4 later;
  vec3 tint;
  float gloss;
  float look;
  float size;
  float halfSpan;
  float spacing;
  float lever;
  float fullHeight;
  float fullSlope;
  float meanLevel;
  float softness;
} view;

const float WATER = 0.0;
const float RING_LIGHT = 1.0;
const float HEIGHT = 2.0;
