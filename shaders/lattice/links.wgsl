// What passes along a cell's links. physics/flow/stepper.ts is the same, and explains each term.

struct Step {
  skin: vec2f,
  slot: f32,
  exit: f32,
  @size(240) knots: array<vec4f, 13>,
}

struct Rules {
  speed: f32,
  parabolic: f32,
  relaxation: f32,
  eddy: f32,
  limit: f32,
  outflow: f32,
  seepage: f32,
  columns: f32,
  rows: f32,
  records: f32,
}

struct Wall {
  cell: vec4f,
  cuts: array<f32, 8>,
}

@group(0) @binding(0) var<uniform> thisStep: Step;
@group(0) @binding(1) var<uniform> rules: Rules;
@group(0) @binding(2) var<storage> kinds: array<f32>;
@group(0) @binding(3) var<storage> walls: array<Wall>;
@group(0) @binding(4) var<storage> flow: array<vec4f>;
@group(0) @binding(5) var<storage> stress: array<vec2f>;
@group(0) @binding(6) var<storage, read_write> nextFlow: array<vec4f>;
@group(0) @binding(7) var<storage, read_write> nextStress: array<vec2f>;
@group(0) @binding(8) var<storage, read_write> forces: array<vec2f>;

const SOLID = -2.0;
const UNCUT = 2.0;

// In the order of physics/flow/lattice.ts.
fn direction(link: i32) -> vec2i {
  return (1 - 2 * (link & 1)) * vec2i(i32(link < 2 || link > 3) - 2 * i32(link > 5), i32(link > 1));
}

fn weight(c: vec2i) -> f32 {
  return 4.0 / 9.0 / f32(1 << u32(2 * dot(c, c)));
}

fn cellAt(at: vec2i) -> i32 {
  return at.y * i32(rules.columns) + at.x;
}

fn leaving(at: vec2i, c: vec2i) -> f32 {
  let e = vec2f(c);
  let first = flow[cellAt(at)];
  let second = stress[cellAt(at)];
  let u = first.yz;
  let third = 2.0 * second.y * u + u.yx * (first.w + vec2f(second.x, -second.x) - 2.0 * u * u);
  return weight(c) * (dot(first, vec4f(1.0, 3.0 * e, 4.5 * dot(e, e) - 3.0))
    + dot(second, vec2f(4.5 * (e.x * e.x - e.y * e.y), 9.0 * e.x * e.y))
    + dot(third, (13.5 * e * e - 4.5) * e.yx));
}

fn bounced(at: vec2i, c: vec2i, cut: f32) -> f32 {
  let out = leaving(at, c);
  let push = 6.0 * weight(c) * dot(vec2f(c), thisStep.skin);
  if (cut >= 0.5) {
    return (out - push + (2.0 * cut - 1.0) * leaving(at, -c)) / (2.0 * cut);
  }
  return 2.0 * cut * out + (1.0 - 2.0 * cut) * leaving(at - c, c) - push;
}
