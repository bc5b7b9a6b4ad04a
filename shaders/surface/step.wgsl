// The physics of a step, for one cell. Every kernel is built from these functions, and differs only
// in where it keeps their results. physics/surface/rules.ts defines the symbols.
#include ../common/grid.wgsl;
#include ../common/schedule.wgsl;
#include ../common/noise.wgsl;

struct Coefficients {
  timeStep: f32,
  constantStiffness: f32,
  linearStiffness: f32,
  drive: f32,
  quadraticStiffness: f32,
  pressure: f32,
  fingerFalloff: f32,
  slopeScale: f32,
  diffusion: f32,
  slopeDiffusion: f32,
  largestDiffusion: f32,
  retained: f32,
  slopeDrag: f32,
  breakingGain: f32,
  breakingStart: f32,
  noise: f32,
  frictionPeak: f32,
  frictionDecay: f32,
  frictionReach: f32,
  hasMedium: f32,
}

struct MediumCell {
  gain: f32,
  drag: f32,
  @align(16) source: vec2f,
  sourceDelay: f32,
}

// The schedule, from this dispatch's first step on. A function's `n` says which is being taken.
@group(0) @binding(0) var<uniform> steps: array<Step, 8>;
@group(0) @binding(1) var<uniform> c: Coefficients;
@group(0) @binding(2) var<uniform> grid: Grid;
@group(0) @binding(3) var<storage> cells: array<f32>;
@group(0) @binding(4) var<storage> wall: array<WallRecord>;
@group(0) @binding(5) var<storage, read_write> samples: array<f32>;
@group(0) @binding(6) var<storage> medium: array<MediumCell>;

// One value for each of a cell's neighbours, in the order of a wall record.
struct Around {
  straight: vec4f,
  diagonal: vec4f,
}

struct Links {
  straight: vec4f,
  diagonal: vec4f,
  mass: f32,
}

const WHOLE_LINKS = Links(vec4f(4.0 / 6.0), vec4f(1.0 / 6.0), 1.0);

// From the first half of a step to the second: Q + vr/2, r/2, the old v, and the update's divisor.
struct Between {
  @align(16) head: f32,
  rate: f32,
  velocity: f32,
  divisor: f32,
}

// Only the cells at the wall read its table.
fn linksOf(cell: f32) -> Links {
  if (cell > 0.0) {
    return WHOLE_LINKS;
  }
  if (cell == OUTSIDE) {
    return Links();
  }
  let record = wall[recordOf(cell)];
  return Links(record.straight, record.diagonal, record.mass);
}

// The wall's friction W, times the time step.
fn frictionOf(cell: f32) -> f32 {
  var inside = cell;
  if (cell < OUTSIDE) {
    inside = wall[recordOf(cell)].distance;
  }
  let friction = c.frictionPeak * exp(-c.frictionDecay * max(inside, 0.0));
  return select(c.timeStep * friction, 0.0, inside > c.frictionReach);
}

// What the fingers add to the head of the cell whose column and row are `at`.
fn fingerHead(n: i32, at: vec2f) -> f32 {
  var sum = 0.0;
  for (var i = 0; i < steps[n].fingerCount; i++) {
    let finger = steps[n].fingers[i];
    let away = at - finger.xy;
    sum += finger.z * exp(-c.fingerFalloff * dot(away, away));
  }
  return c.pressure * sum;
}

// The first half, but for the fingers. `here` is the cell's height and velocity.
fn slopeHalf(n: i32, links: Links, friction: f32, here: vec2f, heights: Around) -> Between {
  let rises = Around(heights.straight - here.x, heights.diagonal - here.x);
  let weighted = Around(links.straight * rises.straight, links.diagonal * rises.diagonal);
  let laplacian = dot(weighted.straight + weighted.diagonal, vec4f(1.0));
  let squares = dot(weighted.straight, rises.straight) + dot(weighted.diagonal, rises.diagonal);
  let slope = c.slopeScale * squares;

  let head = (c.linearStiffness - c.drive * steps[n].shaking) * here.x - c.quadraticStiffness * laplacian;
  let rate = 0.5 * min(c.diffusion + c.slopeDiffusion * slope, c.largestDiffusion);
  let breaking = max(0.0, c.breakingGain * slope - c.breakingStart);
  return Between(head + rate * here.y, rate, here.y, 1.0 + c.slopeDrag * slope + breaking + friction);
}

// What one link adds to a cell's velocity, before its weight. With h for r/2, this is
// Qⱼ − Qᵢ + (hᵢ + hⱼ)(vⱼ − vᵢ), multiplied out.
fn push(here: Between, other: Between) -> f32 {
  return other.head - here.head + here.rate * other.velocity - other.rate * here.velocity;
}

// The second half. It gives the next height and velocity of the cell numbered `i`.
fn updateHalf(n: i32, i: i32, links: Links, height: f32, here: Between, pushes: Around) -> vec2f {
  let pushed = dot(links.straight, pushes.straight) + dot(links.diagonal, pushes.diagonal);
  let kick = c.noise * links.mass * signedNoise(steps[n].noiseKey, u32(i));
  var change = pushed + kick - c.constantStiffness * height;
  var divisor = here.divisor;
  if (c.hasMedium != 0.0 && links.mass > 0.0) {
    let own = medium[i];
    let started = saturate(0.5 * (steps[n].sourceCycles - own.sourceDelay));
    change = own.gain * change + started * dot(own.source, vec2f(steps[n].sourceCos, steps[n].sourceSin));
    divisor += own.drag;
  }
  let velocity = c.retained * (here.velocity + change) / divisor;
  return vec2f(height + c.timeStep * velocity, velocity);
}
