#version 300 es
// The update pass: from Q, S, velocity and height to the next height and velocity.
#include ../common/pass.glsl;
#include step.glsl;
#include ../common/noise.glsl;

// Two texels for each cell: its gain and drag, and then its source's cosine, sine and delay.
uniform sampler2D medium;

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
  float change = pushes + kick - c.constantStiffness * here.w;
  if (c.hasMedium != 0.0) {
    vec4 own = texelFetch(medium, ivec2(2 * at.x, at.y), 0);
    vec4 source = texelFetch(medium, ivec2(2 * at.x + 1, at.y), 0);
    float started = clamp(0.5 * (thisStep.sourceCycles - source.z), 0.0, 1.0);
    change = own.x * change + started * dot(source.xy, vec2(thisStep.sourceCos, thisStep.sourceSin));
    divisor += own.y;
  }
  float velocity = c.retained * (here.z + change) / divisor;
  result.xy = vec2(here.w + c.timeStep * velocity, velocity);
}
