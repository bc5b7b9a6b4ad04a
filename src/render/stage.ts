import { trackTouches, type Touchable } from './pointer-input.ts';

/** The element that an experiment is drawn in and touched on. It leaves the page when `signal` aborts. */
export abstract class Stage {
  readonly element = document.createElement('div');

  /** Shows where the keyboard aims. */
  private readonly marker = document.createElement('span');
  private markerIsPinned = false;

  constructor(parent: HTMLElement, signal: AbortSignal) {
    const { element, marker } = this;
    element.className = 'touch-stage';
    element.tabIndex = 0;
    marker.className = 'touch-marker';
    marker.hidden = true;
    element.append(marker);
    parent.append(element);
    for (const type of ['blur', 'pointerdown'])
      element.addEventListener(type, () => (marker.hidden = !this.markerIsPinned));

    const resizes = new ResizeObserver(() => this.resized());
    resizes.observe(element);
    // A crash of the GPU's process clears 2D canvases too. The event does not bubble.
    element.addEventListener('contextrestored', () => this.repaint(), { capture: true });
    signal.addEventListener('abort', () => {
      resizes.disconnect();
      element.remove();
    });
  }

  /** Passes on every finger, pen, mouse button and key that acts on the stage. */
  trackInput(target: Omit<Touchable, 'aim'>): void {
    trackTouches(this.element, { ...target, aim: (across, up) => this.showMarker(across, up) });
  }

  /** Keeps the marker at this position until `unpinMarker`. */
  pinMarker(across: number, up: number): void {
    this.markerIsPinned = true;
    this.showMarker(across, up);
  }

  unpinMarker(): void {
    if (this.markerIsPinned) this.marker.hidden = true;
    this.markerIsPinned = false;
  }

  /** Draws everything again, at the element's present size. */
  protected abstract repaint(): void;

  protected resized(): void {
    this.repaint();
  }

  private showMarker(across: number, up: number): void {
    this.marker.hidden = false;
    this.marker.style.translate = `${50 * across}% ${-50 * up}%`;
  }
}
