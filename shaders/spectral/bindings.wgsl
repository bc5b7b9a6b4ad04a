// What every pass of the spectral method is given. physics/spectral/ explains the equations and the layouts.
// Each pass is built for a SIZE, the cells along a side, and for the LINES that it transforms at once.
#include ../common/schedule.wgsl;

struct Rules {
  timeStep: f32,
  shake: f32,
  tension: f32,
  pressure: f32,
  fingerFalloff: f32,
  noiseBand: f32,
  steepest: f32,
  spikeLimit: f32,
  minExcess: f32,
  wavenumberStep: f32,
  heightUnit: f32,
  speedUnit: f32,
  reach: f32,
  pictureColumns: f32,
  pictureOffset: f32,
}

struct Mode {
  keep: f32,
  toHeight: f32,
  toPotential: f32,
  velocityPerPotential: f32,
  square: f32,
  weight: f32,
  riseOfHeight: f32,
  riseOfPotential: f32,
}

// Each is a pair of complex numbers: for the height, and for the potential.
struct Record {
  now: vec4f,
  last: vec4f,
  older: vec4f,
}

struct Tally {
  guarded: f32,
  // 1 if this step has found a spike.
  spiked: atomic<u32>,
  // Each column's share of half the squared slope.
  steepness: array<f32>,
}

@group(0) @binding(0) var<uniform> thisStep: Step;
@group(0) @binding(1) var<uniform> rules: Rules;
// exp(−2πi·n/256), since a GPU's own cosine is too coarse.
@group(0) @binding(2) var<storage> twiddles: array<vec2f>;
@group(0) @binding(3) var<storage> table: array<Mode>;
@group(0) @binding(4) var<storage, read_write> records: array<Record>;
@group(0) @binding(5) var<storage, read_write> sheets: array<vec2f>;
@group(0) @binding(6) var<storage, read_write> tally: Tally;
@group(0) @binding(7) var<storage, read_write> surface: array<vec2f>;

// A thread for each butterfly of a line.
const THREADS = SIZE / 2;

// The sheets hold η, w, ∇η, ∇φ, ∇²φ and u on the way to the cells, and the products on the way back.
// Two more keep what must outlast the second products.
const U = 7;
const ETA2_W = 8;
const U_MODES = 9;

fn reach() -> i32 {
  return i32(rules.reach);
}

fn modeAt(i: i32, j: i32) -> i32 {
  return i * (2 * reach() + 1) + j + reach();
}

fn inSheet(sheet: i32, row: i32, i: i32) -> i32 {
  return (sheet * SIZE + row) * (reach() + 1) + i;
}

fn timesI(z: vec2f) -> vec2f {
  return vec2f(-z.y, z.x);
}
