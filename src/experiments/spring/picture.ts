import { hangingLength, type Spring } from '../../physics/mechanics/spring.ts';
import { clamp } from '../../physics/numerics/scalar.ts';
import type { Sketch } from '../../render/canvas2d/sketch.ts';
import type { Ink } from '../../render/inks.ts';
import { text } from './strings.ts';

const COILS = 13;
/** Straight pieces to half a turn of the wire. */
const PIECES = 10;
/** The longest arrow, as a share of the stage. */
const LONGEST_ARROW = 0.24;

export const ENERGY_INKS = {
  kinetic: 'leaf',
  elastic: 'violet',
  gravitational: 'caution',
  total: 'text',
} as const;

/** The bob's radius in points. It grows with the mass, but more slowly than a real ball's. */
function bobRadius({ setup }: Spring): number {
  return 19 * setup.mass ** 0.15;
}

/** The near or the far halves of the coils, which start at (0, top) and run along (across, up). */
function traceCoils(
  sketch: Sketch,
  top: number,
  across: number,
  up: number,
  near: boolean,
): Sketch {
  const length = Math.hypot(across, up);
  const radius = 12 * sketch.point;
  sketch.path();
  for (let coil = 0; coil < COILS; coil++) {
    for (let piece = 0; piece <= PIECES; piece++) {
      const turns = coil + (near ? 0 : 0.5) + piece / (2 * PIECES);
      // The wire starts and ends on the axis.
      const width = radius * clamp(2 * Math.min(turns, COILS - turns), 0, 1);
      const side = (width * Math.cos(2 * Math.PI * turns)) / length;
      // Seen from a little above, so that the turns show as loops.
      const along =
        0.06 + (0.88 * turns) / COILS + (0.28 * width * Math.sin(2 * Math.PI * turns)) / length;
      sketch[piece === 0 ? 'from' : 'to'](
        along * across - side * up,
        top + along * up + side * across,
      );
    }
  }
  return sketch;
}

function drawGuides(sketch: Sketch, spring: Spring, anchor: number, showsShortStop: boolean): void {
  const { setup } = spring;
  const { point, span } = sketch;
  const hanging = -hangingLength(setup);
  sketch.line(-span, hanging, span, hanging).stroke('quiet', 1, 0.45, true);
  const right = span / 2 - 12 * point;
  const left = right - sketch.context.measureText(text().hangsHere).width / sketch.scale;
  // A small picture has no room for it beside the bob and the resultant's arrow.
  if (left > (bobRadius(spring) + 18) * point)
    sketch.label(text().hangsHere, right, hanging - 11 * point, 'quiet', 'right');
  for (const radius of [setup.shortest, setup.longest]) {
    // Only a stop that the bob might reach is worth showing.
    if ((radius < -0.3 * hanging && !showsShortStop) || radius > span) continue;
    sketch.circle(0, anchor, radius).stroke('rose', 1.5, 0.8, true);
    // The label stays clear of the coils, however small the circle is.
    const across = Math.max(0.26 * radius, 18 * point);
    sketch.label(text().stop, across, anchor - 0.966 * radius - 9 * point, 'rose', 'left');
  }
}

export function drawSpring(
  sketch: Sketch,
  spring: Spring,
  lead: number,
  showsShortStop: boolean,
): void {
  const { point, span } = sketch;
  const { stiffness } = spring.setup;
  const anchor = spring.anchorAt(lead);
  const { x, y } = spring;
  drawGuides(sketch, spring, anchor, showsShortStop);
  sketch.line(0, anchor, 0, span).stroke('line', 7);

  const radius = bobRadius(spring) * point;
  const share = Math.max(0.2, 1 - radius / spring.length);
  const [across, up] = [share * x, share * (y - anchor)];
  const wire = 1.3 * stiffness ** 0.14;
  traceCoils(sketch, anchor, across, up, false).stroke('quiet', wire, 0.5);
  traceCoils(sketch, anchor, across, up, true);
  sketch.from(0, anchor).to(0.06 * across, anchor + 0.06 * up);
  sketch
    .from(0.94 * across, anchor + 0.94 * up)
    .to(x, y)
    .stroke('text', wire, 0.85);
  sketch.rectangle(-26 * point, anchor - 2 * point, 52 * point, 8 * point, 4 * point).fill('quiet');
  sketch.glow(x, y, 3.4 * radius, 'accent', 0.5);
  sketch.ball(x, y, radius, 'accent');
}

/** Draws a labelled arrow that starts `aside` points to the right of the bob's centre. */
function drawForce(
  sketch: Sketch,
  { x, y }: Spring,
  dx: number,
  dy: number,
  ink: Ink,
  name: string,
  aside: number,
): void {
  const { point } = sketch;
  const from = x + aside * point;
  sketch.arrow(from, y, dx, dy, ink, 3);
  if (Math.hypot(dx, dy) < 9 * point) return;
  const clear = aside === 0 ? -18 : Math.sign(aside) * 7;
  // The label goes beside the end of the arrow that is further out, so that the two do not cross.
  const end = aside === 0 || dx * aside > 0 ? dx : 0;
  sketch.label(name, from + end + clear * point, y + dy, ink, clear < 0 ? 'right' : 'left');
}

/** `fullScale` is the force, in N, that the longest arrow stands for. */
export function drawForces(sketch: Sketch, spring: Spring, fullScale: number): void {
  const { mass, gravity, drag } = spring.setup;
  const names = text().forceNames;
  const scale = (LONGEST_ARROW * sketch.span) / fullScale;
  const pull = (-scale * spring.tension) / spring.length;
  const [pullX, pullY] = [pull * spring.x, pull * (spring.y - spring.anchorAt(0))];
  const [dragX, dragY] = [-scale * mass * drag * spring.vx, -scale * mass * drag * spring.vy];
  const weight = -scale * mass * gravity;
  const aside = bobRadius(spring) + 12;
  drawForce(sketch, spring, pullX, pullY, 'violet', names.spring, 0);
  drawForce(sketch, spring, 0, weight, 'caution', names.weight, 0);
  drawForce(sketch, spring, dragX, dragY, 'rose', names.drag, -aside);
  // A stop's push is not worked out, so the sum would be wrong.
  if (!spring.touchesStop)
    drawForce(sketch, spring, pullX + dragX, pullY + dragY + weight, 'text', names.sum, aside);
}

/** Draws the energy bars in the top left corner. The longest bar stands for `fullScale` joules. */
export function drawBars(sketch: Sketch, spring: Spring, fullScale: number): void {
  const names = text().energyNames;
  // From here on, coordinates are in points from the top left corner.
  const side = sketch.size / sketch.pointSize;
  sketch.setView(side / 2, -side / 2, side);
  const [zero, halfWidth] = [58, 44];
  let y = -20;
  const bar = (name: keyof typeof ENERGY_INKS, energy: number): void => {
    sketch.label(names[name], zero - halfWidth, y, 'quiet', 'left');
    sketch.rectangle(zero - halfWidth, y - 17, 2 * halfWidth, 9, 3).fill('quiet', 0.16);
    sketch
      .rectangle(zero, y - 17, halfWidth * clamp(energy / fullScale, -1, 1), 9, 1)
      .fill(ENERGY_INKS[name]);
    sketch.line(zero, y - 18.5, zero, y - 6.5).stroke('quiet', 1);
    y -= 31;
  };
  bar('kinetic', spring.kineticEnergy);
  bar('elastic', spring.elasticEnergy);
  bar('gravitational', spring.gravitationalEnergy);
  bar('total', spring.energy);
}
