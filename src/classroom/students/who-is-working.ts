import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Notifier } from '../../core/lab-api.ts';
import { LightElement } from '../../ui/light-element.ts';
import { switchTo } from './actions.ts';
import { isHandedOver } from './confirmation.ts';
import { NewStudent } from './new-student.ts';
import { roster, type Student } from './roster.ts';
import { text } from './strings.ts';
import './students.css';

/** ms for which it waits for the content that replaces the question. */
const MAX_LOAD_TIME = 2000;

/** Asks who is working. It stands in for anything that shows or changes a student's work. */
@customElement('minamo-who')
export class WhoIsWorking extends LightElement {
  @property({ attribute: false }) lab!: Notifier;
  /** Whether to offer never to ask again. */
  @property({ attribute: false }) offersAlone = false;

  private container: Element | null = null;
  private readonly newStudent = new NewStudent(this);

  override connectedCallback(): void {
    super.connectedCallback();
    roster.addEventListener('change', () => this.requestUpdate(), { signal: this.whileConnected });
  }

  /** Moves the focus to the content that replaces the question, since the focused button is removed too. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    const { container } = this;
    // What replaces it may have to be loaded first.
    const focus = (): void => {
      if (document.activeElement === document.body)
        container
          ?.querySelector<HTMLElement>('h2[tabindex], button')
          ?.focus({ preventScroll: true });
    };
    const observer = new MutationObserver(focus);
    if (container) observer.observe(container, { childList: true, subtree: true });
    setTimeout(() => observer.disconnect(), MAX_LOAD_TIME);
    queueMicrotask(focus);
  }

  protected override firstUpdated(): void {
    this.container = this.closest('[role=tabpanel], dialog');
    if (document.activeElement === document.body)
      this.querySelector('h2')!.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    const { current } = roster;
    const typed = this.newStudent.name.trim();
    // While a new name is typed, Continue is disabled, since it would open someone else's work.
    const button = ({ id }: Student, label: string): TemplateResult =>
      html`<button
        class="button"
        ?disabled=${typed !== '' && roster.named(typed)?.id !== id}
        @click=${() => this.choose(id)}
      >
        <span>${label}</span>
      </button>`;
    const first = isHandedOver() ? undefined : current;
    const others = roster.active.filter(({ id }) => id !== first?.id);
    const stopAsking = (): void => {
      roster.update(current.id, { alone: true });
      this.choose(current.id);
    };
    return html`
      <h2 tabindex="-1">${first ? text().who : text().whoIsNext}</h2>
      ${first ? button(first, text().continueAs(roster.label(first.id))) : nothing}
      ${this.newStudent.render()}
      ${
        others.length > 0
          ? html`<p class="hint">${text().others}</p>
              <div class="names">${others.map((each) => button(each, roster.label(each.id)))}</div>`
          : nothing
      }
      ${this.offersAlone && others.length === 0 ? html`<button class="alone" @click=${stopAsking}>${text().alone}</button>` : nothing}
    `;
  }

  private choose(id: string): void {
    this.lab.reportFailure(switchTo(this.lab, id));
  }
}

export function whoIsWorking(lab: Notifier, offersAlone: boolean): TemplateResult {
  return html`<minamo-who class="stack" .lab=${lab} .offersAlone=${offersAlone}></minamo-who>`;
}
