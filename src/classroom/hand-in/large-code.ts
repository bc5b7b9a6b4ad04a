import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Dialog, type DialogLayout } from '../../ui/dialog/dialog.ts';
import '../transfer/packet-code.ts';
import { text } from './strings.ts';

/** A hand-in's code, as large as the screen allows, under the student's name. */
@customElement('minamo-large-code')
export class LargeCode extends Dialog {
  @property({ attribute: false }) packet = '';
  @property({ attribute: false }) name = '';

  protected layout(): DialogLayout {
    return {
      name: 'large-code',
      title: this.name,
      body: html`<minamo-packet-code
        .packet=${this.packet}
        .label=${text().code}
      ></minamo-packet-code>`,
    };
  }
}
