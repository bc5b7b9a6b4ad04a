// render/liquid/looks/view.ts says what each of these is.
struct View {
  now: vec4f,
  later: vec4f,
  tint: vec3f,
  gloss: f32,
  tilt: vec2f,
  turn: vec2f,
  halfWidth: f32,
  look: f32,
  table: f32,
  size: f32,
  halfSpan: f32,
  spacing: f32,
  lever: f32,
  causticSize: f32,
  rays: f32,
  fullHeight: f32,
  fullSlope: f32,
  meanLevel: f32,
  nodalWavenumber: f32,
  dots: f32,
  exaggeration: f32,
  tallest: f32,
  lampPoints: f32,
  slant: f32,
  levelWavenumber: f32,
  margin: f32,
  extraPixels: f32,
  extraColumns: f32,
  extraFloor: f32,
}

const WATER = 0.0;
const RING_LIGHT = 1.0;
const HEIGHT = 2.0;
const HALFTONE = 3.0;
const SHADOW = 4.0;
const INTENSITY = 5.0;
