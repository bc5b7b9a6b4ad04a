#version 300 es
// Adds up the 64 partial sums of forces.glsl.
#include ../common/precision.glsl;

uniform sampler2D sums;
out vec4 total;

void main() {
  total = vec4(0.0);
  for (int i = 0; i < 64; i++) total += texelFetch(sums, ivec2(i, 0), 0);
}
