/** Shaded balls and glows. Each is cached by colour, because gradients are expensive to make in every frame. */
const SIZE = 192;
const HALF = SIZE / 2;

const cache = {
  ball: new Map<string, HTMLCanvasElement>(),
  glow: new Map<string, HTMLCanvasElement>(),
};

function paintBall(context: CanvasRenderingContext2D, colour: string): void {
  context.arc(HALF, HALF, HALF - 1, 0, 2 * Math.PI);
  context.fillStyle = colour;
  context.fill();
  // Lit from the top left.
  const light = context.createRadialGradient(
    0.66 * HALF,
    0.6 * HALF,
    0,
    0.85 * HALF,
    0.8 * HALF,
    1.25 * HALF,
  );
  light.addColorStop(0, '#fffc');
  light.addColorStop(0.38, '#fff0');
  light.addColorStop(0.45, '#0000');
  light.addColorStop(1, '#00101c88');
  context.fillStyle = light;
  context.fill();
}

function paintGlow(context: CanvasRenderingContext2D, colour: string): void {
  const fade = context.createRadialGradient(HALF, HALF, 0, HALF, HALF, HALF);
  for (let stop = 0; stop <= 8; stop++) {
    fade.addColorStop(stop / 8, `rgb(0 0 0 / ${(1 - stop / 8) ** 2.5})`);
  }
  context.fillStyle = fade;
  context.fillRect(0, 0, SIZE, SIZE);
  context.globalCompositeOperation = 'source-in';
  context.fillStyle = colour;
  context.fillRect(0, 0, SIZE, SIZE);
}

export function sprite(kind: 'ball' | 'glow', colour: string): HTMLCanvasElement {
  let canvas = cache[kind].get(colour);
  if (!canvas) {
    canvas = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
    (kind === 'ball' ? paintBall : paintGlow)(canvas.getContext('2d')!, colour);
    cache[kind].set(colour, canvas);
  }
  return canvas;
}

/** Call it when an experiment closes, since the next may use other colours or none. */
export function clearSpriteCache(): void {
  for (const canvases of Object.values(cache)) canvases.clear();
}
