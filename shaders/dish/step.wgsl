// What the two passes of a step share. physics/dish/coefficients.ts defines the symbols.
#include grid.wgsl;

struct Coefficients {
  timeStep: f32,
  spring: f32,
  tension: f32,
  drive: f32,
  bending: f32,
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
}

struct Step {
  shaking: f32,
  noiseKey: u32,
  fingerCount: i32,
  // Column, row, strength.
  fingers: array<vec4f, 10>,
  probeCell: i32,
  probeSlot: i32,
}

@group(0) @binding(0) var<uniform> thisStep: Step;
@group(0) @binding(1) var<uniform> c: Coefficients;
@group(0) @binding(2) var<uniform> grid: Grid;
@group(0) @binding(3) var<storage> cells: array<Cell>;
@group(0) @binding(4) var<storage> wall: array<WallRecord>;
// Height and velocity. The probe's samples follow the cells.
@group(0) @binding(5) var<storage, read_write> state: array<vec2f>;
// From the first pass to the second: Q, r/2, the old velocity, and the update's divisor.
@group(0) @binding(6) var<storage, read_write> between: array<vec4f>;

struct Links {
  straight: vec4f,
  diagonal: vec4f,
  mass: f32,
}

// Only the cells at the wall read its table.
fn linksOf(cell: Cell) -> Links {
  let record = i32(cell.record);
  if (record == INTERIOR) {
    return Links(vec4f(4.0 / 6.0), vec4f(1.0 / 6.0), 1.0);
  }
  if (record == OUTSIDE) {
    return Links();
  }
  return Links(wall[record].straight, wall[record].diagonal, wall[record].mass);
}
