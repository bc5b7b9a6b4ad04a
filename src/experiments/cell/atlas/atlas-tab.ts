import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { SessionHost } from '../../../core/experiment.ts';
import { language } from '../../../core/text.ts';
import type { Atlas, AtlasEntry } from '../../../physics/cell/atlas.ts';
import { vesselOf } from '../../../physics/cell/model.ts';
import { button } from '../../../ui/button.ts';
import { choice } from '../../../ui/controls.ts';
import { keepUnits } from '../../../ui/keep-units.ts';
import { LightElement } from '../../../ui/light-element.ts';
import { swingColours } from '../exposure/swing-colours.ts';
import type { CellSettings } from '../settings.ts';
import './atlas.css';
import { axis, ticks } from './axis.ts';
import { paintFigure } from './picture.ts';
import { showSheet } from './sheet.ts';
import { ownDish } from './slot.ts';
import { AtlasSource, LIMITS } from './source.ts';
import { text } from './strings.ts';
import { caption, describeEntry, describeSymmetry, hertz, symmetriesOf } from './words.ts';

const ANY = 'any';
const ARROWS: Record<string, number | undefined> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

/** It outlasts the tab, so that opening that again takes no time. */
const source = new AtlasSource();

/** The index of the entry whose range is nearest to a frequency. */
function nearestTo(entries: readonly AtlasEntry[], frequency: number): number {
  const gaps = entries.map(({ from, to }) => Math.max(from / frequency, frequency / to));
  return gaps.indexOf(Math.min(...gaps));
}

/** The figures of the present dish, along the frequency axis. */
@customElement('minamo-atlas')
export class AtlasTab extends LightElement {
  @property({ attribute: false }) host!: SessionHost;
  /** It changes with the dish's size, depth, liquid, surface and edge. */
  @property({ attribute: false }) dishKey!: string;
  @property({ attribute: false }) frequency!: number;
  @property({ attribute: false }) hasAddedFilm = false;
  /** `ANY`, or a number of nodal diameters after the letter m. */
  @state() private symmetry = ANY;

  private atlas: ReturnType<AtlasSource['get']> = 'working';
  /** Those with the chosen symmetry. */
  private entries: readonly AtlasEntry[] = [];
  private watched: { strip: Element; observer: IntersectionObserver } | undefined;
  /** The cards change their shape with the room that the tab has, which moves the present one out of view. */
  private readonly resizes = new ResizeObserver(() => this.centre(this.frequency));

  private get settings(): CellSettings {
    return ownDish(this.host, this.hasAddedFilm);
  }

  private get diameters(): number | undefined {
    return this.symmetry === ANY ? undefined : Number(this.symmetry.slice(1));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    source.stop();
    this.unwatch();
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const atlas = source.get(this.dishKey, vesselOf(this.settings), () => this.requestUpdate());
    if (atlas === this.atlas && !changed.has('symmetry')) return;
    this.atlas = atlas;
    if (typeof atlas === 'string') return void (this.entries = []);
    if ((this.diameters ?? 0) >= symmetriesOf(atlas).length) this.symmetry = ANY;
    this.entries = atlas.entries.filter(
      ({ diameters }) => (this.diameters ?? diameters) === diameters,
    );
  }

  protected override render(): unknown {
    const { atlas, entries, frequency, diameters } = this;
    if (atlas === 'working')
      return html`<p class="waiting" role="status">
        ${text().working}<progress aria-hidden="true"></progress>
      </p>`;
    if (atlas === 'failed') {
      const retry = (): void => {
        source.forget();
        this.requestUpdate();
      };
      return html`<p class="waiting" role="alert">
        ${text().failed}${button(text().again, retry)}
      </p>`;
    }
    if (atlas.entries.length === 0)
      return html`<p class="waiting">${text().empty(String(LIMITS.strongest))}</p>`;

    const nearest = atlas.entries[nearestTo(atlas.entries, frequency)];
    // A typed frequency can fall between one range and the next.
    const isInside = Math.max(nearest.from / frequency, frequency / nearest.to) < 1.001;
    const present = isInside && !this.hasAddedFilm ? nearest : undefined;
    const marks = guard([entries], () => keyed(entries, ticks(atlas, entries)));
    const tabStop = nearestTo(entries, frequency);
    const strip = guard([entries, present, tabStop, language], () =>
      keyed(entries, this.strip(present, tabStop)),
    );
    const pick = (picked: number): void => this.centre(picked);
    const isAny = diameters === undefined;
    // Only the answer about a symmetry is read out, since the other changes all through a drag.
    return html`${entries.length > 0 ? [axis(atlas, marks, frequency, pick), strip] : nothing}
      ${this.tools(atlas)}
      <div class="about">
        <p role="status">${isAny ? nothing : keepUnits(describeSymmetry(atlas, diameters))}</p>
        <p>${isAny ? keepUnits(this.describe(atlas, present)) : nothing}</p>
      </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    const strip = this.querySelector('.strip');
    const isNew = strip !== (this.watched?.strip ?? null);
    if (isNew) this.unwatch();
    if (isNew && strip) this.watched = { strip, observer: this.watch(strip) };
    // A card that was just pressed stays under the finger.
    const wasPressed = this.entries.some(
      ({ frequency }, i) =>
        frequency === this.frequency && strip!.children[i].matches(':focus, :hover'),
    );
    if (strip && (isNew || (changed.has('frequency') && !wasPressed))) this.centre(this.frequency);
  }

  private strip(present: AtlasEntry | undefined, tabStop: number): TemplateResult {
    return html`<div
      class="strip"
      role="group"
      aria-label=${text().figures}
      @keydown=${this.moveByKey}
    >
      ${this.entries.map(
        (entry, i) =>
          html`<button
            class="figure"
            aria-current=${entry === present}
            tabindex=${i === tabStop ? 0 : -1}
            @click=${() => this.grow(entry)}
          >
            <canvas width="1" height="1"></canvas>${caption(entry)}
          </button>`,
      )}
    </div>`;
  }

  private tools(atlas: Atlas): TemplateResult {
    const symmetries = symmetriesOf(atlas).map((name, m) => [`m${m}`, name]);
    const options: Record<string, string> = {
      [ANY]: text().any,
      ...Object.fromEntries(symmetries),
    };
    const print = (): void => showSheet(this.settings, atlas, this.entries, this.diameters);
    return html`<div class="filter">
      ${choice(text().symmetry, options, this.symmetry, (id) => (this.symmetry = id))}
      ${button(text().print, print, 'print', this.entries.length === 0)}
    </div>`;
  }

  private describe({ to }: Atlas, present: AtlasEntry | undefined): string {
    if (this.hasAddedFilm) return text().withoutFilm;
    if (present) return describeEntry(present, this.frequency);
    return this.frequency > to
      ? text().beyond(hertz(to))
      : text().tooStrong(String(LIMITS.strongest));
  }

  /** Paints each picture when it first comes into view, and lights the ticks of those that are in view. */
  private watch(strip: Element): IntersectionObserver {
    const { entries } = this;
    const cards = [...strip.children];
    const marks = this.querySelectorAll('.axis i');
    const colours = swingColours(this.settings.lamp);
    const observer = new IntersectionObserver(
      (changes) => {
        for (const { target, isIntersecting } of changes) {
          const [index, canvas] = [cards.indexOf(target), target.querySelector('canvas')!];
          marks[index].classList.toggle('in-view', isIntersecting);
          if (!isIntersecting || canvas.width > 1) continue;
          // It is drawn too large, so that the browser smooths its thin lines.
          const size = 2 * Math.round(canvas.clientWidth * Math.min(2, devicePixelRatio));
          paintFigure(canvas, entries[index], size, colours);
        }
      },
      { root: strip },
    );
    for (const card of cards) observer.observe(card);
    this.resizes.observe(strip);
    return observer;
  }

  private unwatch(): void {
    this.watched?.observer.disconnect();
    this.resizes.disconnect();
    this.watched = undefined;
  }

  /** Scrolls the strip alone, since `scrollIntoView` would move the panel too. */
  private centre(frequency: number): void {
    const strip = this.querySelector('.strip')!;
    const card = strip.children[nearestTo(this.entries, frequency)] as HTMLElement;
    strip.scrollTo(
      card.offsetLeft - (strip.clientWidth - card.offsetWidth) / 2,
      card.offsetTop - (strip.clientHeight - card.offsetHeight) / 2,
    );
  }

  /** It starts from noise, since the figure on the stage could outlast the change. */
  private grow({ frequency, amplitude }: AtlasEntry): void {
    this.host.startWith({ frequency, amplitude, amplitude2: 0, amplitude3: 0 });
  }

  private readonly moveByKey = (event: KeyboardEvent): void => {
    const move = ARROWS[event.key];
    if (!move) return;
    event.preventDefault();
    const cards = [...this.querySelectorAll<HTMLElement>('.figure')];
    const to = cards.indexOf(event.target as HTMLElement) + move;
    cards[Math.max(0, Math.min(cards.length - 1, to))].focus();
  };
}
