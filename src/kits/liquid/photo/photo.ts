import { releaseCanvas } from '../../../gpu/canvas.ts';
import { firstPlacement, moved, type Move, type Placement } from './placement.ts';

interface PhotoState {
  readonly canvas?: HTMLCanvasElement;
  readonly placement: Placement;
  /** The share of the stage, from the left, on which the photograph shows. */
  readonly wipe: number;
  /** While it is `adjusting`, it takes the stage's touches. One that is `removed` can be put back. */
  readonly mode: 'adjusting' | 'comparing' | 'removed';
}

/** The user's photograph, and how it lies. It sends `change`. */
class Photo extends EventTarget {
  state: PhotoState = { placement: firstPlacement(1, 1), wipe: 0.5, mode: 'removed' };

  replace(canvas: HTMLCanvasElement): void {
    if (this.state.canvas) releaseCanvas(this.state.canvas);
    const placement = firstPlacement(canvas.width, canvas.height);
    this.set({ canvas, placement, wipe: 0.5, mode: 'adjusting' });
  }

  move(move: Move): void {
    this.set({ placement: moved(this.state.placement, move) });
  }

  set(changes: Partial<PhotoState>): void {
    this.state = { ...this.state, ...changes };
    this.dispatchEvent(new Event('change'));
  }
}

/** It is only in the page's memory. It outlasts scenes and experiments, so that it need be lined up only once. */
export const photo = new Photo();
