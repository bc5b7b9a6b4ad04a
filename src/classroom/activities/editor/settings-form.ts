/** The form for what belongs to a whole activity: its title, and what students may see and change. */
import { html, nothing } from 'lit';
import { button } from '../../../ui/button.ts';
import { toggle } from '../../../ui/controls.ts';
import { manifestOf } from '../../lessons/lessons.ts';
import { LIMITS, type Activity } from '../activity.ts';
import { sourceOf } from '../source.ts';
import { numberBox, textBox, type FormContext } from './form.ts';
import { withLock } from './page-edits.ts';
import { text } from './strings.ts';
import { physicalSettings } from './trial-edits.ts';

function locks({ activity, specs: all, edit }: FormContext): unknown {
  const trials = activity.pages.flatMap((page) => page.trials ?? []);
  const { secret = [], spoilers = [] } = sourceOf(activity) ?? {};
  return [...all].map(([experiment, specs]) => {
    const locked = activity.locked.flatMap(([id, name]) => (id === experiment ? name : []));
    const offered = trials
      .flatMap((trial) => (trial.experiment === experiment ? physicalSettings(trial, specs) : []))
      .filter((name) => ![...secret, ...spoilers].includes(name));
    const switches = [...new Set([...offered, ...locked])].map((name) =>
      toggle(specs[name]?.label() ?? name, locked.includes(name), (on) =>
        edit((old) => withLock(old, experiment, name, on)),
      ),
    );
    return switches.length > 0
      ? html`<h3>${text().locks} <span class="hint">${manifestOf(experiment).title()}</span></h3>
          <div class="fields">${switches}</div>`
      : nothing;
  });
}

export function settingsForm(context: FormContext, saveFile: () => void): unknown {
  const { title, about, age, minutes, hidesAnswers, locksAll } = context.activity;
  const words = text();
  const change = (changes: Partial<Activity>, typingKey?: string): boolean =>
    context.edit((old) => ({ ...old, ...changes }), typingKey);
  return html`${textBox(words.title, title, LIMITS.title, (typed) => change({ title: typed }, 'title'))}
    ${textBox(words.about, about, LIMITS.choice, (typed) => change({ about: typed }, 'about'), { lines: 2 })}
    <div class="boxes">
      ${numberBox(words.age, age, (typed = age) => change({ age: typed }, 'age'), { min: 5, max: 99, whole: true })}
      ${numberBox(words.minutes, minutes, (typed = minutes) => change({ minutes: typed }, 'minutes'), { min: 1, max: 999, whole: true })}
    </div>
    <p class="hint">${words.ageHint}</p>
    <div class="boxes">
      ${toggle(words.hideAnswers, hidesAnswers, (on) => change({ hidesAnswers: on }))}
      ${toggle(words.lockAll, locksAll, (on) => change({ locksAll: on }))}
    </div>
    <p class="hint">${hidesAnswers ? words.answersHidden : words.answersShown}</p>
    ${locksAll ? nothing : locks(context)}
    <div class="dialog-row colleague">${button(words.saveForColleague, saveFile, 'file')}</div>
    <p class="hint">${words.colleagueHint}</p>`;
}
