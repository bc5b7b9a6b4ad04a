/** Sizes a canvas, which is square unless given a height. Setting even the same size would clear it, so that is skipped. */
export function fitCanvas(canvas: HTMLCanvasElement, width: number, height: number = width): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

/** Gives a canvas's memory back at once. iOS limits the total, and is slow to collect unused canvases. */
export function releaseCanvas(canvas: HTMLCanvasElement): void {
  canvas.width = canvas.height = 0;
}
