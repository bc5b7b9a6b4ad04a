// One step's record, as physics/liquid/schedule.ts lays it out.
struct Step {
  shaking: f32,
  noiseKey: u32,
  fingerCount: i32,
  noiseSize: f32,
  // Column, row, strength.
  fingers: array<vec4f, 10>,
  probeCell: i32,
  probeSlot: i32,
  sourceCos: f32,
  sourceSin: f32,
  @size(64) sourceCycles: f32,
}
