import { onThemeChange } from '../../platform/theme.ts';
import '../../kits/apparatus/apparatus.css';
import { Sketch } from './sketch.ts';

/** More device pixels than this to a CSS pixel cost time, and nobody sees them in motion. */
const FINEST = 2;
/** ms after which the hint makes way for the picture. */
const HINT_TIME = 9000;

/** A canvas that fills the host's stage, with a hint on it. */
export class Stage {
  readonly element = document.createElement('div');
  readonly sketch = new Sketch(document.createElement('canvas'));

  private readonly hint = document.createElement('p');
  private readonly leaving = new AbortController();

  /** `repaint` is called when the canvas has been wiped, by a change of size or of theme. */
  constructor(stage: HTMLElement, repaint: () => void) {
    const { element, hint, sketch } = this;
    const { signal } = this.leaving;
    element.className = 'touch-stage apparatus';
    element.tabIndex = 0;
    // A screen reader passes the arrow keys on only to an application.
    element.role = 'application';
    hint.className = 'stage-hint';
    hint.ariaHidden = 'true';
    element.append(sketch.canvas, hint);
    stage.append(element);

    const fit = (): void =>
      sketch.fit(Math.max(1, element.clientWidth), Math.min(devicePixelRatio, FINEST));
    const refit = (): void => {
      fit();
      repaint();
    };
    fit();
    const sizes = new ResizeObserver(refit);
    sizes.observe(element);
    signal.addEventListener('abort', () => sizes.disconnect());
    const hinting = setTimeout(() => this.dropHint(), HINT_TIME);
    signal.addEventListener('abort', () => clearTimeout(hinting));
    onThemeChange(refit, signal);
    // A 2D canvas is lost with the GPU's process too.
    sketch.canvas.addEventListener('contextrestored', refit);
  }

  describe(label: string, hint: string): void {
    if (this.element.ariaLabel !== label) this.element.ariaLabel = label;
    if (this.hint.textContent !== hint) this.hint.textContent = hint;
  }

  dropHint(): void {
    this.hint.remove();
  }

  dispose(): void {
    this.leaving.abort();
    this.element.remove();
  }
}
