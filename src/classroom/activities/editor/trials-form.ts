/** The part of a page's form that says what is on the stage. */
import { html, nothing } from 'lit';
import { formatNumber, parseNumber } from '../../../core/numbers.ts';
import { button, captionedButton } from '../../../ui/button.ts';
import { manifestOf } from '../../lessons/lessons.ts';
import { field } from '../../fields.ts';
import { LIMITS, type ActivityPage, type ActivityTrial } from '../activity.ts';
import { sourceOf } from '../source.ts';
import { toolsOf } from '../trials.ts';
import { knownValues } from './expected.ts';
import { numberBox, textBox, UP, type FormContext } from './form.ts';
import { moved, withPage } from './page-edits.ts';
import './series-form.ts';
import { text } from './strings.ts';
import { withTrial, withTrials } from './trial-edits.ts';

/** A cell holds a number if what was typed reads as one. */
function cellOf(typed: string): number | string {
  const value = parseNumber(typed) ?? NaN;
  return Number.isFinite(value) ? value : typed.slice(0, LIMITS.label);
}

function constantBoxes(
  { activity, edit }: FormContext,
  page: ActivityPage,
  index: number,
): unknown {
  const { constants } = page.trials![index];
  const { columns = [] } = activity.tables.find(({ id }) => id === page.measuring?.table) ?? {};
  return columns
    .filter(({ kind }) => kind === 'constant')
    .map(({ id, heading }) => {
      const type = (typed: string): boolean =>
        edit(
          (old) =>
            withTrial(old, page.id, index, { constants: { ...constants, [id]: cellOf(typed) } }),
          `constant ${index} ${id}`,
        );
      const tidy = (typed: string): string => String(cellOf(typed));
      return field(heading || text().columnKinds.constant, String(constants?.[id] ?? ''), type, {
        tidy,
        maxLength: LIMITS.label,
      });
    });
}

function expectedBox({ activity, edit }: FormContext, page: ActivityPage, index: number): unknown {
  // Where each group has its own secret, no one value is right.
  if (page.kind !== 'measure' || !page.measuring || sourceOf(activity)?.secret) return nothing;
  const { tool, quantity } = page.measuring;
  const trial = page.trials![index];
  const known = knownValues(activity, page, trial)[quantity];
  const { [quantity]: typed, ...others } = trial.expected ?? {};
  const change = (value: number | undefined): boolean => {
    const expected = value === undefined ? others : { ...others, [quantity]: value };
    return edit((old) => withTrial(old, page.id, index, { expected }), `expected ${index}`);
  };
  return numberBox(
    text().expected(toolsOf(trial.experiment)[tool]?.[quantity] ?? ''),
    typed,
    change,
    {
      placeholder: Number.isFinite(known) ? formatNumber(known, 4) : '',
    },
  );
}

function trialRow(context: FormContext, page: ActivityPage, index: number): unknown {
  const { edit, specs, arrange, focusOn } = context;
  const trials = page.trials!;
  const number = String(index + 1);
  const replace = (changed: ActivityTrial[]): boolean =>
    edit((old) => withTrials(old, page.id, changed, specs));
  const rename = (label: string): boolean =>
    edit((old) => withTrial(old, page.id, index, { label }), `label ${index}`);
  const remove = (): void => {
    replace(trials.toSpliced(index, 1));
    focusOn('.trial-actions > :first-child');
  };
  const raise = (): void => {
    replace(moved(trials, index, -1));
    focusOn(`.trial:nth-child(${index}) .buttons > :nth-child(${index > 1 ? 2 : 1})`);
  };
  return html`<div class="trial item" role="group" aria-label=${text().setUpNumber(number)}>
    <div class="boxes">
      ${textBox(text().setUpName(number), trials[index].label, LIMITS.label, rename)}
      ${expectedBox(context, page, index)} ${constantBoxes(context, page, index)}
    </div>
    <div class="buttons">
      ${button(text().arrange, () => arrange(page.id, index))}
      ${captionedButton(UP, text().moveUp, raise, { disabled: index === 0 })}
      ${captionedButton('remove', text().delete, remove, { label: text().removeSetUp(number) })}
    </div>
  </div>`;
}

/** One box sets the time for all of the page's trials. */
function timeBox({ edit }: FormContext, page: ActivityPage, name: 'startAt' | 'stopAt'): unknown {
  const trials = page.trials!;
  const [time, ...others] = new Set(trials.map((trial) => trial[name]));
  const change = (value: number | undefined): boolean =>
    edit(
      (old) =>
        withPage(old, page.id, { trials: trials.map((each) => ({ ...each, [name]: value })) }),
      name,
    );
  return numberBox(text()[name], others.length > 0 ? undefined : time, change, {
    min: 0,
    max: LIMITS.seconds,
    placeholder: others.length > 0 ? text().differs : '',
  });
}

function hintOf({ activity }: FormContext, page: ActivityPage): string {
  const { kind, measuring, trials = [] } = page;
  if (kind !== 'measure') return trials.length === 0 ? text().keepsStage : '';
  if (!measuring || trials.length === 0 || sourceOf(activity)?.secret) return '';
  const isKnown = trials.some((trial) => measuring.quantity in knownValues(activity, page, trial));
  return isKnown ? text().expectedHint : text().noExpected;
}

export function trialsForm(context: FormContext, page: ActivityPage): unknown {
  const { id, trials = [] } = page;
  const { specs, arrange, takeSetUp } = context;
  const words = text();
  const titles = [...new Set(trials.map((trial) => trial.experiment))]
    .filter((experiment) => specs.has(experiment))
    .map((experiment) => manifestOf(experiment).title());
  const series = specs.has(trials[0]?.experiment)
    ? html`<minamo-series .context=${context} .page=${page}></minamo-series>`
    : nothing;
  return html`<h3>${words.setUps} <span class="hint">${titles.join(' · ')}</span></h3>
    ${series}
    <div class="stack">${trials.map((_, index) => trialRow(context, page, index))}</div>
    <p class="hint">${hintOf(context, page)}</p>
    <div class="dialog-row trial-actions">
      ${button(words.addPresent, () => takeSetUp(id), 'plus')}
      ${button(words.arrangeNew, () => arrange(id, 'new'), 'plus')}
      ${trials.length > 1 ? button(words.arrangeAll, () => arrange(id, 'all')) : nothing}
    </div>
    ${
      trials.length > 0
        ? html`<details>
            <summary>${words.times}</summary>
            <div class="stack">
              <div class="fields">
                ${timeBox(context, page, 'startAt')} ${timeBox(context, page, 'stopAt')}
              </div>
              <p class="hint">${words.timesHint}</p>
            </div>
          </details>`
        : nothing
    }`;
}
