#version 300 es
// Copies 16 bytes a cell. The benchmark times it as a lower bound for any step.
#include precision.glsl;

uniform sampler2D before;
out vec4 after;

void main() {
  after = texelFetch(before, ivec2(gl_FragCoord.xy), 0);
}
