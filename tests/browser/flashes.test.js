import { expect, test } from 'vitest';
import { NO_GPU, takeOverFrames, useBrowser } from './browser.js';
import { flashingShare } from './flashes.js';

const open = useBrowser(NO_GPU);
const [SIDE, FPS] = [64, 40];

const framesOf = (lightAt) =>
  Array.from({ length: 2 * FPS }, (_, frame) =>
    Array.from({ length: SIDE * SIDE }, (_, at) => lightAt(frame, at % SIDE)),
  );
const blinking = (hertz) =>
  framesOf((frame) => 0.3 + 0.2 * Math.sin((2 * Math.PI * hertz * frame) / FPS));

test('the measure tells three flashes a second from four', () => {
  expect(flashingShare(blinking(2.9), SIDE, FPS)).toBe(0);
  expect(flashingShare(blinking(4), SIDE, FPS)).toBe(1);
});

/** Plays, makes the change or the tap, and keeps the luminance of every frame from then on. */
async function film({
  experiment,
  changes = {},
  tap = false,
  grown = 0,
  seconds = 2,
  unhurried = false,
  side,
  fps,
}) {
  // A touch changes the cell's canvas.
  const canvas = () => document.querySelector('[data-stage] canvas');
  const context = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true });
  // Single pixels, since averaging would hide fine stripes.
  context.imageSmoothingEnabled = false;
  const linear = Array.from({ length: 256 }, (_, byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const frames = [];
  // The tunnel takes as many steps as it has time for, so it is given all the time that it wants.
  if (experiment === 'tunnel') performance.now = () => 0;
  if (grown) await minamo.advance(grown);
  minamo.play();
  await playFrames(0.2, fps);
  await minamo.set(changes);
  if (tap) {
    const { x, y, width } = canvas().getBoundingClientRect();
    const place = {
      clientX: x + 0.55 * width,
      clientY: y + 0.5 * width,
      pointerId: 1,
      bubbles: true,
    };
    for (const type of ['pointerdown', 'pointerup'])
      canvas().dispatchEvent(new PointerEvent(type, place));
  }
  await playFrames(seconds, fps, async () => {
    // The tunnel's readings wait for no step, but its field does.
    if (experiment === 'tunnel') await minamo.field();
    // A long exposure is made beside the frames, and no frame waits for it.
    if (unhurried) await new Promise((resolve) => setTimeout(resolve, 1000 / fps));
    context.drawImage(canvas(), 0, 0, side, side);
    const { data } = context.getImageData(0, 0, side, side);
    const light = (at) =>
      0.2126 * linear[data[at]] + 0.7152 * linear[data[at + 1]] + 0.0722 * linear[data[at + 2]];
    frames.push(
      Array.from({ length: side * side }, (_, pixel) => light(4 * pixel).toFixed(3)).join(),
    );
  });
  return frames;
}

async function measure(query, action, options = { viewport: { width: 256, height: 760 } }) {
  const { experiment = 'dish', fps = FPS } = action;
  const page = await open(`#/${experiment}?${query}`, { before: takeOverFrames, ...options });
  const frames = await page.evaluate(film, { ...action, side: SIDE, fps });
  expect(new Set(frames).size).toBeGreaterThan(FPS);
  const numbers = frames.map((frame) => frame.split(',').map(Number));
  return flashingShare(numbers, SIDE, fps);
}

const EXPOSED = { experiment: 'cell', unhurried: true };
const TANK = { experiment: 'tank', grown: 1 };
const TAPPED_TANK = { ...TANK, tap: true, seconds: 3.5 };
const WAKE = { experiment: 'tunnel', grown: 20, fps: 60 };

// The worst of their kinds: steep waves, mirrors and lamps, waves left over from another frequency,
// a response at f, slow motion, and a finger's ripples.
test.each([
  ['', {}],
  ['width=60&amplitude=1.7', {}],
  ['scene=stripes&width=40', {}],
  ['scene=stripes&look=water&speed=3&width=40', {}],
  ['scene=stripes&look=height&speed=0.1', {}],
  ['scene=mercury', {}],
  ['scene=hills', {}],
  ['frequency=5&amplitude=10', {}],
  ['frequency=200&amplitude=3&width=30&speed=0.1', {}],
  ['liquid=oil-20&depth=1&frequency=7&shape=square&width=33&amplitude=5.2&look=height', {}],
  ['look=ring-light&width=60&amplitude=0.3', { changes: { frequency: 43 } }],
  ['scene=mercury', { changes: { frequency: 40 } }],
  ['look=height&speed=0.05', { changes: { frequency: 12 } }],
  ['amplitude=0', { tap: true, seconds: 3.5 }],
  ['amplitude=0&look=ring-light', { tap: true, seconds: 3.5 }],
  ['width=60&amplitude=0.5', { tap: true, seconds: 4.5 }],
  ['scene=mercury', { tap: true, seconds: 4.5 }],
  // The cell: skipping ahead, formed, with two tones, with rings at the shaking's frequency, and tapped.
  ['scene=star', { experiment: 'cell', seconds: 1.5 }],
  ['scene=brim-full&look=water', { experiment: 'cell', grown: 4 }],
  ['scene=fifth&look=halftone', { experiment: 'cell', grown: 2 }],
  ['scene=rings&look=height', { experiment: 'cell', grown: 1 }],
  ['amplitude=0&look=water', { experiment: 'cell', tap: true, seconds: 3.5 }],
  // Its long exposure holds a settled figure still, so that is tapped, or given another note.
  ['amplitude=0&lamp=white', { ...EXPOSED, tap: true, seconds: 3.5 }],
  ['scene=sixteen&lamp=white', { ...EXPOSED, grown: 2, tap: true, seconds: 3.5 }],
  ['scene=fifth&lamp=white', { ...EXPOSED, grown: 2, changes: { frequency2: 147 } }],
  // The pool: skipping ahead, formed, with two tones, with the guard at work, and tapped.
  ['scene=eightfold&box=7.04', { experiment: 'pool', seconds: 1.5 }],
  ['scene=eightfold', { experiment: 'pool' }],
  ['scene=squares&box=9.1', { experiment: 'pool', grown: 12 }],
  ['scene=two-tones&box=8.03', { experiment: 'pool', grown: 5 }],
  ['scene=squares&box=7&drive=6&look=halftone', { experiment: 'pool', grown: 3 }],
  ['drive=0&box=9', { experiment: 'pool', tap: true, seconds: 3.5 }],
  ['scene=squares&box=7', { experiment: 'pool', grown: 12, tap: true, seconds: 4.5 }],
  // The tank: each look, standing waves, waves that start or change, slow motion, a moving source and a tap.
  ['scene=standing&width=150&objects=bar~-70~0~0_wall~60~-75~60~75', TANK],
  ['width=150&look=water&edges=reflecting', TANK],
  ['width=150&look=water&liquid=mercury', TANK],
  ['width=150&look=height&frequency=5&speed=0.25', TANK],
  ['width=150&look=intensity&edges=reflecting', { ...TANK, changes: { frequency: 11 } }],
  ['width=150&edges=reflecting', { ...TANK, changes: { frequency: 6 } }],
  ['width=150&edges=reflecting&freeze=true', { ...TANK, changes: { frequency: 17 } }],
  ['width=150&frequency=30&speed=0.04', TANK],
  ['scene=plane&quality=low', { experiment: 'tank' }],
  ['scene=doppler&quality=low&speed=0.12', TANK],
  ['scene=bow-wave&quality=low&speed=0.12', { ...TANK, grown: 0.6 }],
  ['scene=pulse&quality=low', { ...TANK, grown: 0.2 }],
  ['width=150&frequency=5', TAPPED_TANK],
  ['width=150&frequency=12', TAPPED_TANK],
  ['width=150&frequency=5&speed=0.25&look=water', TAPPED_TANK],
  ['width=150&frequency=8&speed=0.15', TAPPED_TANK],
  ['width=150&frequency=8&look=height', TAPPED_TANK],
  ['width=150&frequency=8&look=intensity', TAPPED_TANK],
  // The tunnel: wide wakes as fast as they play, and on either side of where the picture begins to be a mean.
  ['shape=plate&angle=60&reynolds=600&speed=20&view=vorticity&quality=low', WAKE],
  ['shape=plate&angle=60&reynolds=600&speed=20&view=pressure&quality=low', WAKE],
  ['scene=benchmark&speed=20&view=speed&quality=low', WAKE],
  ['scene=benchmark&reynolds=1000&speed=3&view=vorticity&quality=low', WAKE],
  ['scene=benchmark&reynolds=1000&speed=4&view=speed&quality=low', WAKE],
])('%s %o flashes no more than three times a second', { tags: 'slow' }, async (query, action) => {
  expect(await measure(query, action)).toBeLessThan(0.25);
});

// Its lines keep their width in pixels and their contrast depends on the theme, so both are varied.
test.each([
  ['shape=plate&angle=60&reynolds=2000&speed=1.5', 1180, 'light'],
  ['shape=plate&angle=60&reynolds=2000&speed=2', 1180, 'dark'],
  ['shape=plate&angle=60&reynolds=2000&speed=4', 1180, 'light'],
  ['shape=plate&angle=60&reynolds=2000&speed=20', 1180, 'light'],
  ['shape=plate&angle=60&reynolds=2000&speed=4', 256, 'dark'],
  ['shape=plate&angle=60&reynolds=2000&speed=20', 256, 'light'],
  ['scene=stalled&reynolds=2000&speed=3', 256, 'light'],
  ['scene=cylinder&speed=3', 256, 'light'],
])(
  'the dye of %s, %i pixels wide and %s, flashes no more than three times a second',
  { tags: 'slow' },
  async (query, width, colorScheme) => {
    const options = { viewport: { width, height: 820 }, colorScheme };
    expect(await measure(`${query}&quality=low`, WAKE, options)).toBeLessThan(0.25);
  },
);
