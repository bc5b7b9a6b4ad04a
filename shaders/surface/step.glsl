// What the two passes of a step share. physics/surface/rules.ts defines the symbols.
#include ../common/grid.glsl;

layout(std140) uniform Coefficients {
  float timeStep;
  float constantStiffness;
  float linearStiffness;
  float drive;
  float quadraticStiffness;
  float pressure;
  float fingerFalloff;
  float slopeScale;
  float diffusion;
  float slopeDiffusion;
  float largestDiffusion;
  float retained;
  float slopeDrag;
  float breakingGain;
  float breakingStart;
  float noise;
  float frictionPeak;
  float frictionDecay;
  float frictionReach;
  float hasMedium;
} c;

layout(std140) uniform Step {
  float shaking;
  uint noiseKey;
  int fingerCount;
  float noiseSize;
  // Column, row, strength.
  vec4 fingers[10];
  int probeCell;
  int probeSlot;
  float sourceCos;
  float sourceSin;
  float sourceCycles;
} thisStep;

struct Links {
  vec4 straight;
  vec4 diagonal;
  float mass;
};

// Only the cells at the wall read its table.
Links linksOf(float cell) {
  if (cell > 0.0) return Links(vec4(4.0 / 6.0), vec4(1.0 / 6.0), 1.0);
  if (cell == OUTSIDE) return Links(vec4(0.0), vec4(0.0), 0.0);
  int record = recordOf(cell);
  return Links(wallRecord(record, 0), wallRecord(record, 1), wallRecord(record, 2).x);
}
