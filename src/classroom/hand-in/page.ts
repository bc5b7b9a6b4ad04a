import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { LazyText } from '../../core/text.ts';
import { canShareFile, offerFile, shareFile } from '../../platform/files.ts';
import { isIos } from '../../platform/ios.ts';
import { button, primaryButton } from '../../ui/button.ts';
import { text as dialogText } from '../../ui/dialog/strings.ts';
import { LightElement } from '../../ui/light-element.ts';
import { doubtfulValues } from '../lessons/measuring.ts';
import { showLessonReport } from '../lessons/report.ts';
import type { LessonSession } from '../lessons/session.ts';
import type { LessonWork } from '../lessons/work.ts';
import { handOver } from '../students/confirmation.ts';
import { nameBox } from '../students/name-box.ts';
import { roster } from '../students/roster.ts';
import { text as studentText } from '../students/strings.ts';
import '../transfer/packet-code.ts';
import { packetFile } from '../transfer/packet-file.ts';
import { PacketError } from '../transfer/packet.ts';
import { text as viewText } from '../views/strings.ts';
import { packHandIn } from './hand-in.ts';
import './hand-in.css';
import { LargeCode } from './large-code.ts';
import { handInOf } from './make.ts';
import { text } from './strings.ts';

/** A lesson's last page. The lesson's tab makes a new one for each student. */
@customElement('minamo-hand-in')
export class HandInPage extends LightElement {
  @property({ attribute: false }) session!: LessonSession;
  @property({ attribute: false }) work!: LessonWork;
  /** The page opened for a student with no name. The box then stays while they type. */
  @property({ attribute: false }) asksName = false;
  /** How the last copy or save went. If the clipboard was refused, the text is shown. */
  @state() private notice: { packet: string; words: LazyText; byHand: boolean } | undefined;

  /** It is empty if the student has no name, or if the work is too large. */
  private packet = '';
  private snapshots = 0;
  private readonly large = new LargeCode();

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.large.remove();
  }

  private get name(): string {
    return roster.find(this.session.student)?.name ?? '';
  }

  protected override willUpdate(): void {
    this.packet = '';
    if (this.name) {
      const handIn = handInOf(this.work.notebook, this.session.config);
      this.snapshots = handIn.snapshots;
      try {
        this.packet = packHandIn(handIn);
      } catch (error) {
        if (!(error instanceof PacketError)) throw error;
      }
    }
    if (this.notice?.packet !== this.packet) this.notice = undefined;
    if (this.packet) Object.assign(this.large, { packet: this.packet, name: this.name });
    else this.large.remove();
  }

  protected override render(): TemplateResult {
    const { session, work, packet } = this;
    const words = text();
    const open = session.pages.flatMap((page, i) => (work.isDone(page) ? [] : [i + 1]));
    const print = (): void => work.open(undefined, (id) => showLessonReport(work.notebook, id));
    const obstacle = this.name
      ? html`<p class="warning">${words.tooLarge}</p>`
      : html`<p class="hint">${words.needsName}</p>`;
    const status = open.length > 0 ? words.unfinished(open.join(', ')) : words.finished;
    const progress = html`<p class="ask">${status}</p>`;
    const hasBox = this.asksName || !this.name;
    return html`
      ${progress} ${doubtfulValues(session, work)}
      ${hasBox ? nameBox(session.student, studentText().yourName) : nothing}
      ${packet ? this.routes() : obstacle}
      <div class="dialog-row">
        ${button(viewText().report.print, print, 'print')}
        ${button(words.nextStudent, handOver, 'student')}
      </div>
    `;
  }

  private routes(): TemplateResult {
    const { packet, notice } = this;
    const words = text();
    const file = packetFile(packet, `${this.name} ${this.session.config.lesson.describe().title}`);
    // On iOS, saving opens the share sheet already.
    const shares = !isIos() && canShareFile(file);
    const save = async (): Promise<void> => {
      // The share sheet of iOS can be closed without saving.
      if ((await offerFile(file)) && !isIos())
        this.notice = { packet, words: () => text().saved, byHand: false };
    };
    return html`<div class="routes">
        <minamo-packet-code .packet=${packet} .label=${words.code}></minamo-packet-code>
        <div class="dialog-row">
          ${primaryButton(words.enlarge, () => this.large.open(), 'expand')}
          ${button(words.save, save, 'file')}
          ${shares ? button(words.share, () => shareFile(file), 'share') : nothing}
          ${button(words.copy, this.copy, 'copy')}
          <p class="hint" role="status">${notice?.words()}</p>
        </div>
      </div>
      ${notice?.byHand ? html`<p class="packet filled" .textContent=${packet}></p>` : nothing}
      ${this.snapshots > 0 ? html`<p class="hint">${words.noSnapshots}</p>` : nothing}`;
  }

  private readonly copy = async (): Promise<void> => {
    const { packet } = this;
    try {
      await navigator.clipboard.writeText(packet);
      this.notice = { packet, words: () => text().copied, byHand: false };
    } catch {
      // Plain http has no clipboard, and a browser may refuse it anywhere.
      this.notice = { packet, words: () => dialogText().copyByHand, byHand: true };
      await this.updateComplete;
      const shown = this.querySelector('.packet');
      shown?.scrollIntoView({ block: 'nearest' });
      if (shown) getSelection()?.selectAllChildren(shown);
    }
  };
}
