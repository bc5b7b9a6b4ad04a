#version 300 es
// The lamp's light on the floor, where rays.glsl lands it.
#include ../common/pass.glsl;

in float spread;
in float lit;

void main() {
  float change = fwidth(spread);
  result = vec4(lit * inversesqrt(spread * spread + 0.012 + 0.35 * change * change));
}
