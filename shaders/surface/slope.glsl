#version 300 es
// The Laplacian/slope pass: from height and velocity to Q, S, velocity and height.
#include ../common/pass.glsl;
#include step.glsl;

float fingerPressure(vec2 at) {
  float sum = 0.0;
  for (int i = 0; i < thisStep.fingerCount; i++) {
    vec4 finger = thisStep.fingers[i];
    vec2 away = at - finger.xy;
    sum += finger.z * exp(-c.fingerFalloff * dot(away, away));
  }
  return sum;
}

void main() {
  Links links = linksOf(texelFetch(cells, ivec2(gl_FragCoord.xy), 0).x);
  result = vec4(0.0);
  if (links.mass == 0.0) return;

  vec2 here = near(0, 0).xy;
  vec4 straight = vec4(near(1, 0).x, near(-1, 0).x, near(0, 1).x, near(0, -1).x) - here.x;
  vec4 diagonal = vec4(near(1, 1).x, near(-1, 1).x, near(1, -1).x, near(-1, -1).x) - here.x;
  float laplacian = dot(links.straight, straight) + dot(links.diagonal, diagonal);
  float squares = dot(links.straight, straight * straight) + dot(links.diagonal, diagonal * diagonal);

  float head = (c.linearStiffness - c.drive * thisStep.shaking) * here.x - c.quadraticStiffness * laplacian
    + c.pressure * fingerPressure(floor(gl_FragCoord.xy));
  result = vec4(head, c.slopeScale * squares, here.y, here.x);
}
