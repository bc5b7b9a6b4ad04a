#version 300 es
// Keeps the state as the strobe's keyframe.
#include ../common/pass.glsl;

void main() {
  result = near(0, 0);
}
