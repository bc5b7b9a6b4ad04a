#version 300 es
// The least that a pass can do, for the benchmark's floors.
#include precision.glsl;

uniform sampler2D before;
out vec4 after;

void main() {
  after = texelFetch(before, ivec2(gl_FragCoord.xy), 0);
}
