import { onThemeChange } from '../../platform/theme.ts';
import { aspectOf } from '../aspect.ts';
import { Stage } from '../stage.ts';
import { Sketch } from './sketch.ts';

/** More device pixels than this to a CSS pixel cost time, and cannot be seen in motion. */
const MAX_PIXEL_RATIO = 2;
/** ms for which the hint stays over the picture. */
const HINT_TIME = 9000;
/** The width ÷ the height, above which the stage has the class `long`. */
const LONG = 1.5;

/** A stage that is one 2D canvas, with a hint over it. */
export class SketchStage extends Stage {
  readonly sketch = new Sketch(document.createElement('canvas'));

  private readonly hint = document.createElement('p');

  /** `draw` is called whenever the canvas has been cleared, as by a change of size or of theme. */
  constructor(
    parent: HTMLElement,
    signal: AbortSignal,
    private readonly draw: () => void,
  ) {
    super(parent, signal);
    const { element, hint, sketch } = this;
    element.classList.add('apparatus');
    // A screen reader passes the arrow keys on only to an application.
    element.role = 'application';
    hint.className = 'stage-hint';
    hint.ariaHidden = 'true';
    element.prepend(sketch.canvas, hint);
    this.fit();
    const timer = setTimeout(() => this.removeHint(), HINT_TIME);
    signal.addEventListener('abort', () => clearTimeout(timer));
    onThemeChange(() => this.repaint(), signal);
  }

  describe(label: string, hint: string): void {
    if (this.element.ariaLabel !== label) this.element.ariaLabel = label;
    if (this.hint.textContent === hint) return;
    this.hint.textContent = hint;
    this.redrawLabels();
  }

  removeHint(): void {
    if (!this.hint.isConnected) return;
    this.hint.remove();
    this.redrawLabels();
  }

  protected repaint(): void {
    this.fit();
    this.redrawLabels();
  }

  /** Draws the picture again, with its labels kept clear of the hint. */
  private redrawLabels(): void {
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = this.hint;
    this.sketch.covered = [offsetLeft, offsetTop, offsetWidth, offsetHeight];
    this.draw();
  }

  private fit(): void {
    const { element, sketch } = this;
    // A hidden stage has no size, and keeps its last aspect.
    const aspect = aspectOf(element) ?? sketch.aspect;
    const size = Math.max(1, element.clientHeight);
    sketch.fit(size, Math.min(devicePixelRatio, MAX_PIXEL_RATIO), aspect);
    element.classList.toggle('long', aspect > LONG);
  }
}
