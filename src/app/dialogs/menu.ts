import { html, nothing, type TemplateResult } from 'lit';
import { language, type Language } from '../../core/text.ts';
import { text as storageText } from '../../platform/strings.ts';
import { button } from '../../ui/button.ts';
import { choice, toggle } from '../../ui/controls.ts';
import { showClassroom } from '../classroom.ts';
import type { Choices } from '../preferences.ts';
import { text as appText } from '../strings.ts';
import type { DialogHost } from './contract.ts';
import { install } from './install.ts';
import { text } from './strings.ts';

/** Each language is named in itself, so that a reader can find theirs. */
const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', ja: '日本語' };

/** Makes a choice for this device, and says if it will not be remembered. */
export function choose<Name extends keyof Choices>(
  host: DialogHost,
  name: Name,
  value: Choices[Name],
): void {
  host.device.choose(name, value);
  const { health } = host.device.preferences;
  host.setStatus(health === 'working' ? '' : () => text().notSaved(storageText().storage[health]));
}

function presenting(host: DialogHost): TemplateResult {
  const { screenControl } = host.device;
  const words = text().menu;
  const fill = (on: boolean): void =>
    host.lab.reportFailure(screenControl.fillScreen(on), () => appText().fullScreenRefused);
  const stayAwake = (on: boolean): void =>
    void screenControl
      .stayAwake(on)
      .then((done) => host.setStatus(done ? '' : () => text().menu.awakeRefused));
  return html`<div class="dialog-row">
      ${screenControl.canFillScreen ? toggle(appText().fullScreen, screenControl.fillsScreen, fill) : nothing}
      ${screenControl.canStayAwake ? toggle(words.stayAwake, screenControl.staysAwake, stayAwake) : nothing}
    </div>
    ${screenControl.canFillScreen ? nothing : html`<p class="hint">${words.noFullScreen}</p>`}
    ${screenControl.canStayAwake ? nothing : html`<p class="hint">${words.noStayAwake}</p>`}`;
}

export function teacherButton(host: DialogHost): TemplateResult {
  const enter = (): void => {
    host.close();
    showClassroom('teacher', host.lab);
  };
  return button(text().menu.teacher, enter, 'board');
}

export function menu(host: DialogHost): TemplateResult {
  const { theme, motion } = host.device.preferences.choices;
  const words = text().menu;
  return html`
    <div class="dialog-row">
      ${teacherButton(host)} ${button(text().share.title, () => host.show('share'), 'share')}
    </div>
    <div class="dialog-row">
      ${choice(words.language, LANGUAGE_NAMES, language, (to) => choose(host, 'language', to))}
      ${choice(words.theme, words.themes, theme, (to) => choose(host, 'theme', to))}
      ${choice(words.motion, words.motions, motion, (to) => choose(host, 'motion', to))}
    </div>
    <h3>${words.presenting}</h3>
    ${presenting(host)}
    <h3>${text().install.title}</h3>
    ${install(host)}
    <h3>${words.trouble}</h3>
    ${button(text().diagnostics.title, () => host.show('diagnostics'), 'pulse')}
  `;
}
