import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { offerFile } from '../../platform/files.ts';
import { button, primaryButton } from '../../ui/button.ts';
import { toggle } from '../../ui/controls.ts';
import { Dialog, type DialogLayout } from '../../ui/dialog/dialog.ts';
import { linkTo, reachesOthers } from '../../ui/dialog/sharing.ts';
import { text as dialogText } from '../../ui/dialog/strings.ts';
import { qrCode } from '../../ui/qr-code.ts';
import { defaultConfig } from '../lessons/config.ts';
import { text as teacherText } from '../teacher/strings.ts';
import { showAnswerKey, showWorksheet } from '../teacher/worksheet.ts';
import '../transfer/packet-code.ts';
import { packetFile } from '../transfer/packet-file.ts';
import './activities.css';
import type { Activity } from './activity.ts';
import { problemsOf } from './check.ts';
import { lessonOf } from './lesson-of.ts';
import { fragmentWith, packActivity } from './receive.ts';
import { text } from './strings.ts';

/** The characters of a link whose one code is easy to scan (up to 89 modules a side), and whose code can be scanned at all (141). */
const STILL_LINK = { easy: 700, longest: 1800 };

/** Hands an activity to a class: as a code for the projector, a link, a file, or on paper. */
@customElement('minamo-share-activity')
export class ShareActivityDialog extends Dialog {
  activity!: Activity;
  back: (() => void) | undefined;

  @state() private packet = '';
  @state() private problems: readonly string[] = [];
  @state() private isStill = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.attempt(this.prepare());
  }

  protected layout(): DialogLayout {
    const { activity, back, packet, problems } = this;
    const goBack = (): void => {
      this.close();
      back!();
    };
    const refusal = html`<div class="warning" role="alert">
      <p>${text().notReady}</p>
      ${problems.map((message) => html`<p>${message}</p>`)}
    </div>`;
    return {
      name: packet ? 'projected' : 'unready-activity',
      title: activity.title || text().untitled,
      back: back && goBack,
      body: packet ? this.routes() : problems.length > 0 ? refusal : nothing,
    };
  }

  private get link(): string {
    return linkTo(fragmentWith(this.packet));
  }

  private async prepare(): Promise<void> {
    this.problems = (await problemsOf(this.activity)).map(({ message }) => message);
    if (this.problems.length > 0) return;
    this.packet = packActivity(this.activity);
    this.isStill = this.link.length <= STILL_LINK.easy;
  }

  private routes(): unknown {
    const { activity, packet, link, isStill } = this;
    const words = text();
    const config = defaultConfig(lessonOf(activity));
    const canChoose = link.length > STILL_LINK.easy && link.length <= STILL_LINK.longest;
    const copy = (): Promise<void> => this.copy(link, this.querySelector('.link')!);
    const save = (): void => this.attempt(offerFile(packetFile(packet, activity.title)));
    return html`
      ${
        isStill
          ? guard([link, words], () => qrCode(link, words.code))
          : html`<minamo-packet-code .packet=${packet} .label=${words.code}></minamo-packet-code>`
      }
      <div class="beside-code">
        <p class="how-to-scan">${words.howToScan}</p>
        <p class="hint">
          ${isStill && reachesOthers(location) ? words.cameraToo : nothing}
          ${activity.hidesAnswers ? words.withoutKey : words.withKey}
        </p>
        ${canChoose ? toggle(words.stillCode, isStill, (on) => (this.isStill = on)) : nothing}
        <p class="link filled" .textContent=${link}></p>
        <div class="dialog-row">
          ${primaryButton(dialogText().share.copy, copy, 'copy')}
          ${button(words.saveFile, save, 'file')}
        </div>
        <div class="dialog-row">
          ${button(teacherText().worksheet, () => showWorksheet(config), 'print')}
          ${button(teacherText().key, () => showAnswerKey(config), 'print')}
        </div>
      </div>
    `;
  }
}

/** Pass what `saveActivity` returned, so that the revision is the stored one. With `back`, the dialog has a Back button. */
export function shareActivity(activity: Activity, back?: () => void): void {
  Object.assign(new ShareActivityDialog(), { activity, back }).open();
}
