import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { primaryButton } from '../button.ts';
import { Dialog, type DialogLayout } from './dialog.ts';
import './paper.css';
import { text } from './strings.ts';

/** Shows pages as they will print. While it is open, nothing else is printed. */
@customElement('minamo-paper')
class Paper extends Dialog {
  heading = '';
  content: unknown;

  protected layout(): DialogLayout {
    return {
      name: 'printed',
      title: this.heading,
      after: primaryButton(text().print, () => print(), 'print'),
      body: html`<article class="paper stack" tabindex="0">${this.content}</article>`,
    };
  }
}

export function showPaper(heading: string, content: unknown): Dialog {
  const paper = document.querySelector<Paper>('minamo-paper') ?? new Paper();
  Object.assign(paper, { heading, content }).open();
  return paper;
}
