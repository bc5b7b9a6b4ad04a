/** Makes a canvas `size` pixels square. Setting even the same size would clear it, so that is skipped. */
export function fitCanvas(canvas: HTMLCanvasElement, size: number): void {
  if (canvas.width !== size || canvas.height !== size) canvas.width = canvas.height = size;
}

/** Gives a canvas's memory back at once. iOS limits the total, and is slow to collect unused canvases. */
export function releaseCanvas(canvas: HTMLCanvasElement): void {
  canvas.width = canvas.height = 0;
}
