#version 300 es
// Keeps the state as one of the strobe's keys.
#include pass.glsl;

void main() {
  result = near(0, 0);
}
