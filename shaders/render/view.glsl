// render/liquid/looks/view.ts says what each of these is.
layout(std140) uniform View {
  vec4 now;
  vec4 later;
  vec3 tint;
  float gloss;
  vec2 tilt;
  vec2 turn;
  float halfWidth;
  float look;
  float table;
  float size;
  float halfSpan;
  float spacing;
  float lever;
  float causticSize;
  float rays;
  float fullHeight;
  float fullSlope;
  float meanLevel;
  float nodalWavenumber;
  float dots;
  float exaggeration;
  float tallest;
  float lampPoints;
  float slant;
  float levelWavenumber;
  float margin;
  float extraPixels;
  float extraColumns;
  float extraFloor;
} view;

const float WATER = 0.0;
const float RING_LIGHT = 1.0;
const float HEIGHT = 2.0;
const float HALFTONE = 3.0;
const float SHADOW = 4.0;
const float INTENSITY = 5.0;
