/** Draws a frozen picture with its calipers or protractor, on the stage and in the loupe. */
import type { StagePoint, Zoom } from './zoom.ts';

/** CSS pixels from the canvas's top left corner. */
export type Point = readonly [number, number];

/** The points of an instrument that the user drags over the picture. */
export interface Jaws {
  /** The jaws' positions in the picture. */
  readonly ends: StagePoint[];
  /** A jaw's name, for a screen reader. */
  nameOf(end: number): string;
  /** The instrument's lines, with its jaws at these points. */
  outline(points: readonly Point[]): Path2D;
  /** Called when a jaw is grabbed or moved. */
  moved(): void;
}

/** CSS pixels: half the length of a jaw and of a tick, and the hole that leaves the measured point visible. */
const [JAW, TICK, HOLE] = [26, 7, 4];
/** CSS pixels: how far a protractor's arm runs past its jaw, and the radius of its arc. */
const [ARM, ARC] = [2000, 40];

/** Strokes in white with a dark outline, which shows on any background. */
function stroke(context: CanvasRenderingContext2D, path: Path2D): void {
  for (const [colour, width] of [
    ['#000c', 4],
    ['#fff', 1.75],
  ] as const) {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke(path);
  }
}

export function calipersOutline(
  [[fromX, fromY], [toX, toY]]: readonly Point[],
  gaps: number,
): Path2D {
  const length = Math.hypot(toX - fromX, toY - fromY);
  const flat = new Path2D();
  const line = (x: number, y: number, endX: number, endY: number): void => {
    flat.moveTo(x, y);
    flat.lineTo(endX, endY);
  };
  line(HOLE, 0, length - HOLE, 0);
  for (let tick = 1; tick < gaps; tick++)
    line((tick * length) / gaps, -TICK, (tick * length) / gaps, TICK);
  for (const end of [0, length])
    for (const side of [-1, 1]) line(end, side * HOLE, end, side * JAW);
  const path = new Path2D();
  path.addPath(
    flat,
    new DOMMatrix().translate(fromX, fromY).rotateFromVector(toX - fromX, toY - fromY),
  );
  return path;
}

/** The first point is the corner. The arms run on past the others, so that they can be laid along a whole crest. */
export function protractorOutline([[x, y], ...ends]: readonly Point[]): Path2D {
  const path = new Path2D();
  const [from, to] = ends.map(([endX, endY]) => {
    const angle = Math.atan2(endY - y, endX - x);
    const at = (radius: number): Point => [
      x + radius * Math.cos(angle),
      y + radius * Math.sin(angle),
    ];
    path.moveTo(...at(HOLE));
    path.lineTo(...at(Math.hypot(endX - x, endY - y) + ARM));
    return angle;
  });
  path.moveTo(x + ARC * Math.cos(from), y + ARC * Math.sin(from));
  path.arc(x, y, ARC, from, to, Math.sin(to - from) < 0);
  return path;
}

/**
 * The top of the picture is the stage, whose width ÷ height is `aspect`. `view` says which part of it fills
 * the canvas: at a factor of 1, the stage is as tall as the canvas.
 */
export function paintFrozen(
  canvas: HTMLCanvasElement,
  picture: HTMLCanvasElement,
  aspect: number,
  view: Pick<Zoom, 'factor' | 'middle'>,
  jaws: Jaws | undefined,
): void {
  const { clientWidth, clientHeight } = canvas;
  canvas.width = Math.round(clientWidth * devicePixelRatio);
  canvas.height = Math.round(clientHeight * devicePixelRatio);
  if (canvas.width * canvas.height === 0) return;
  const context = canvas.getContext('2d')!;
  const height = clientHeight * view.factor;
  const width = height * aspect;
  const toCanvas = ([across, up]: StagePoint): Point => [
    (clientWidth + (across - view.middle[0]) * width) / 2,
    (clientHeight - (up - view.middle[1]) * height) / 2,
  ];
  context.scale(canvas.width / clientWidth, canvas.height / clientHeight);
  context.imageSmoothingQuality = 'high';
  const source = [0, 0, picture.width, picture.width / aspect] as const;
  context.drawImage(picture, ...source, ...toCanvas([-1, 1]), width, height);
  if (jaws) stroke(context, jaws.outline(jaws.ends.map(toCanvas)));
}
