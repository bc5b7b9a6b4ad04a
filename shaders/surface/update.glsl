#version 300 es
// The update pass: from Q, S, velocity and height to the next height and velocity.
#include ../common/pass.glsl;
#include step.glsl;
#include ../common/noise.glsl;

float halfRate(float slope) {
  return 0.5 * min(c.diffusion + c.slopeDiffusion * slope, c.largestDiffusion);
}

// The wall's friction W, times the time step.
float frictionOf(float cell) {
  float inside = cell;
  if (cell < OUTSIDE) inside = wallRecord(recordOf(cell), 2).w;
  float friction = c.frictionPeak * exp(-c.frictionDecay * max(inside, 0.0));
  return inside > c.frictionReach ? 0.0 : c.timeStep * friction;
}

float push(vec4 here, int right, int up) {
  vec4 other = near(right, up);
  return other.x - here.x + (halfRate(here.y) + halfRate(other.y)) * (other.z - here.z);
}

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  float cell = texelFetch(cells, at, 0).x;
  Links links = linksOf(cell);
  result = vec4(0.0);
  if (links.mass == 0.0) return;

  vec4 here = near(0, 0);
  vec4 straight = vec4(push(here, 1, 0), push(here, -1, 0), push(here, 0, 1), push(here, 0, -1));
  vec4 diagonal = vec4(push(here, 1, 1), push(here, -1, 1), push(here, 1, -1), push(here, -1, -1));
  float pushes = dot(links.straight, straight) + dot(links.diagonal, diagonal);
  int index = at.y * textureSize(cells, 0).x + at.x;
  float kick = c.noise * links.mass * signedNoise(thisStep.noiseKey, uint(index));

  float breaking = max(0.0, c.breakingGain * here.y - c.breakingStart);
  float divisor = 1.0 + c.slopeDrag * here.y + breaking + frictionOf(cell);
  float velocity = c.retained * (here.z - c.constantStiffness * here.w + pushes + kick) / divisor;
  result.xy = vec2(here.w + c.timeStep * velocity, velocity);
}
