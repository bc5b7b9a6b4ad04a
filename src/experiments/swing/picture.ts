/** The swing from the side. Lengths are in metres from the pivot. */
import type { SwingSetup } from '../../physics/mechanics/swing.ts';
import { clamp, DEGREE } from '../../physics/numerics/scalar.ts';
import type { Camera } from '../../render/canvas2d/camera.ts';
import type { Sketch } from '../../render/canvas2d/sketch.ts';
import type { Ink } from '../../render/inks.ts';

/** From the centre of mass down to the hips, and from the seat down to the ground. */
const HIPS = 0.08;
const CLEARANCE = 0.42;
/**
 * The amplitudes that the view can fit, in degrees. There are few, so that the view does not zoom
 * with every swing.
 */
const VIEWS = [32, 46, 64, 92, 180];

/** The length of the rider's legs, which must be long enough for the stroke. */
function legsOf({ stroke }: SwingSetup): number {
  return Math.max(0.58, 2 * stroke + 0.3);
}

function seatOf(setup: SwingSetup): number {
  return setup.length - setup.stroke + HIPS + legsOf(setup);
}

/** Aims the camera to fit swings of up to `amplitude` radians. */
export function aimCameraAtSwing(camera: Camera, setup: SwingSetup, amplitude: number): void {
  const seat = seatOf(setup);
  const maxAngle = DEGREE * (VIEWS.find((view) => view * DEGREE >= amplitude) ?? 180);
  const ground = -seat - CLEARANCE;
  const top = Math.max(0, -seat * Math.cos(maxAngle));
  const span = Math.max(
    2.24 * seat * Math.sin(Math.min(maxAngle, Math.PI / 2)),
    (top - ground) / 0.8,
  );
  camera.aim(0, Math.min(ground + 0.39 * span, (top + ground) / 2 + 0.06 * span), span);
}

function drawHills(
  sketch: Sketch,
  ground: number,
  height: number,
  wavenumber: number,
  opacity: number,
): void {
  const half = 0.51 * sketch.span;
  sketch.path().from(-half, ground);
  for (let i = 0; i <= 48; i++) {
    const x = half * (i / 24 - 1);
    const wave = Math.sin(wavenumber * x + 4 * height) + 0.4 * Math.sin(2.3 * wavenumber * x + 1);
    sketch.to(x, ground + height * (1 + 0.3 * wave));
  }
  sketch.to(half, ground).fill('accent', opacity);
}

function drawProtractor(sketch: Sketch, radius: number, amplitude: number | undefined): void {
  const { point } = sketch;
  sketch.path();
  for (let degrees = -90; degrees <= 90; degrees += 5) {
    const [across, up] = [Math.sin(degrees * DEGREE), -Math.cos(degrees * DEGREE)];
    const outer = radius + point * (degrees % 15 === 0 ? 7 : 3);
    sketch.from(radius * across, radius * up).to(outer * across, outer * up);
  }
  sketch.stroke('quiet', 1, 0.6);
  for (let degrees = 15; degrees <= 90; degrees += 15) {
    const at = radius + 19 * point;
    const [x, y] = [at * Math.sin(degrees * DEGREE), -at * Math.cos(degrees * DEGREE)];
    if (sketch.x(x) < sketch.size - 14) sketch.label(`${degrees}°`, x, y, 'quiet');
  }
  if (!amplitude) return;
  const [from, to] = [-Math.PI / 2 - amplitude, -Math.PI / 2 + amplitude];
  sketch.path().from(0, 0).arc(0, 0, radius, from, to).fill('accent', 0.05);
  sketch.path().arc(0, 0, radius, from, to).stroke('accent', 2, 0.8);
}

/** `amplitude` is the angle of the latest turning point, in radians. */
export function drawPlayground(
  sketch: Sketch,
  setup: SwingSetup,
  amplitude: number | undefined,
): void {
  const seat = seatOf(setup);
  const ground = -seat - CLEARANCE;
  const { span } = sketch;
  sketch.glow(-0.42 * seat, ground + 0.3 * seat, 1.3 * seat, 'caution', 0.16);
  drawHills(sketch, ground, 0.9, 0.9, 0.05);
  drawHills(sketch, ground, 0.45, 1.3, 0.07);
  sketch
    .rectangle(-span, ground - span, 2 * span, span)
    .fill('panel')
    .fill('leaf', 0.1);
  sketch.line(-span, ground, span, ground).stroke('leaf', 1, 0.3);

  const foot = 0.3 * ground;
  sketch.context.lineCap = 'butt';
  sketch
    .line(-foot, ground, 0, 0)
    .to(foot, ground)
    .stroke('line', 0.07 / sketch.point);
  sketch
    .line(-0.3 * foot, 0.3 * ground, 0.3 * foot, 0.3 * ground)
    .stroke('line', 0.05 / sketch.point);
  sketch.context.lineCap = 'round';
  drawProtractor(sketch, seat + 0.12, amplitude);
}

/** Traces a limb of two segments, each `bone` long. `side` is 1 or −1, and says which way the joint bends. */
function limb(
  sketch: Sketch,
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
  bone: number,
  side: number,
): Sketch {
  const [dx, dy] = [toX - fromX, toY - fromY];
  const bend = side * Math.sqrt(Math.max(0, bone ** 2 / (dx * dx + dy * dy) - 0.25));
  return sketch
    .line(fromX, fromY, fromX + dx / 2 - bend * dy, fromY + dy / 2 + bend * dx)
    .to(toX, toY);
}

/** `length` is from the pivot to the centre of mass. */
export function drawRider(sketch: Sketch, setup: SwingSetup, angle: number, length: number): void {
  const { context, point } = sketch;
  const [seat, legs] = [seatOf(setup), legsOf(setup)];
  // The head must clear the pivot.
  const bodyScale = Math.min(Math.sqrt(legs / 0.58), (setup.length - setup.stroke) / 0.7);
  const thick = (ink: Ink, metres: number, opacity: number = 1): unknown =>
    sketch.stroke(ink, (metres * bodyScale) / point, opacity);
  const hipY = -length - HIPS;
  const crouch = Math.sqrt(clamp(1 - (seat + hipY) / legs, 0, 1));
  const hipX = -0.1 - 0.3 * legs * crouch;
  const lean = 0.55 * crouch - 0.22;
  const [upX, upY] = [bodyScale * Math.sin(lean), bodyScale * Math.cos(lean)];
  const [shoulderX, shoulderY] = [hipX + 0.33 * upX, hipY + 0.33 * upY];

  // The canvas is rotated, so that the rider can be drawn as if hanging straight down.
  context.save();
  context.translate(sketch.x(0), sketch.y(0));
  context.rotate(-angle);
  context.translate(-sketch.x(0), -sketch.y(0));
  const ankleY = 0.07 - seat;
  limb(sketch, hipX, hipY, -0.04, ankleY, (legs - 0.065) / 2, 1);
  thick('violet', 0.115);
  sketch.line(-0.06, ankleY - 0.015, 0.07, ankleY - 0.025);
  thick('text', 0.06);
  sketch.line(hipX, hipY + 0.03, shoulderX, shoulderY);
  thick('accent', 0.19);
  sketch.ball(hipX + 0.55 * upX, hipY + 0.55 * upY, 0.105 * bodyScale, 'text');
  sketch.line(0, 0, 0, -seat).stroke('quiet', Math.max(1.5, 0.02 / point));
  limb(sketch, shoulderX, shoulderY - 0.02, 0, shoulderY + 0.06 * bodyScale, 0.17 * bodyScale, -1);
  thick('sky', 0.09, 0.45);
  thick('accent', 0.065);
  sketch.line(-0.19, -seat - 0.01, 0.19, -seat - 0.01).stroke('caution', 0.045 / point);
  sketch
    .circle(0, -length, 4 * point)
    .stroke('sky', 3)
    .fill('caution');
  context.restore();
  sketch.ball(0, 0, Math.max(0.06, 4 * point), 'quiet');
}
