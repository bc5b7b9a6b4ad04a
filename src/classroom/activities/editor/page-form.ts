/** The form for one page of an activity. */
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { asksForAnswer } from '../../../core/lesson.ts';
import { button, captionedButton } from '../../../ui/button.ts';
import { choice, toggle } from '../../../ui/controls.ts';
import { icon } from '../../../ui/icons.ts';
import { text as lessonText } from '../../lessons/strings.ts';
import { labelOf } from '../../measure/quantities.ts';
import { text as measureText } from '../../measure/strings.ts';
import { LIMITS, type ActivityPage } from '../activity.ts';
import { stagedTrials, toolsOf } from '../trials.ts';
import { numberBox, textBox, type FormContext } from './form.ts';
import { graphForm } from './graph-form.ts';
import { withNewChoice, withoutChoice, withPage } from './page-edits.ts';
import { text } from './strings.ts';
import { likeliestMeasuring } from './table-edits.ts';
import { tableForm, tableNames } from './table-form.ts';
import { physicalSettings } from './trial-edits.ts';
import { trialsForm } from './trials-form.ts';

type Change = (changes: Partial<ActivityPage>, typingKey?: string) => boolean;

export function toolNames(): Record<string, string> {
  return { ...measureText().tools, ...text().tools };
}

function choicesForm({ edit, focusOn }: FormContext, page: ActivityPage, change: Change): unknown {
  const { id, choices = [], right } = page;
  const words = text();
  const row = (answer: string, index: number): unknown => {
    const number = String(index + 1);
    const type = (typed: string): boolean =>
      change({ choices: choices.with(index, typed) }, `choice ${index}`);
    const remove = (): void => {
      edit((old) => withoutChoice(old, id, index));
      focusOn('.add-choice > .button');
    };
    return html`<div class="option item">
      ${textBox(words.choiceNumber(number), answer, LIMITS.choice, type)}
      <label class="right filled">
        <input
          class="covering"
          type="checkbox"
          aria-label=${words.isRight(number)}
          .checked=${live(right === index)}
          @change=${() => change({ right: right === index ? undefined : index })}
        />${icon('tick')}${words.right}
      </label>
      ${captionedButton('remove', words.delete, remove, { label: words.removeChoice(number) })}
    </div>`;
  };
  const add = (): void => {
    if (edit((old) => withNewChoice(old, id))) focusOn('.option [type=text]');
  };
  return html`${choices.map(row)}
    <div class="dialog-row add-choice">${button(words.addChoice, add, 'plus')}</div>
    <p class="hint">${words.rightHint}</p>`;
}

function numberForm(number: NonNullable<ActivityPage['number']>, change: Change): unknown {
  const words = text();
  const set = (changes: Partial<typeof number>): boolean =>
    change({ number: { ...number, ...changes } }, Object.keys(changes)[0]);
  return html`<div class="fields">
      ${numberBox(words.rightValue, number.value, (value) => set({ value }))}
      ${numberBox(words.tolerance, number.tolerance, (tolerance = 0) => set({ tolerance }), { min: 0 })}
      ${textBox(words.unit, number.unit, LIMITS.unit, (unit) => set({ unit }))}
    </div>
    <p class="hint">
      ${number.value !== undefined && number.tolerance === 0 ? words.noTolerance : words.numberHint}
    </p>`;
}

/** Only a measuring page must have a tool. */
function toolChoices(
  { activity }: FormContext,
  { id, kind, measuring }: ActivityPage,
  change: Change,
): unknown {
  const [trial] = stagedTrials(activity, id);
  if (!trial) return nothing;
  const tools = toolsOf(trial.experiment);
  const names = {
    ...(kind !== 'measure' && { '': text().none }),
    ...Object.fromEntries(Object.keys(tools).map((tool) => [tool, toolNames()[tool]])),
  };
  const chooseTool = (tool: string): boolean => {
    if (!tool) return change({ measuring: undefined });
    const quantity =
      measuring && measuring.quantity in tools[tool]
        ? measuring.quantity
        : likeliestMeasuring(trial.experiment, tool).quantity;
    return change({ measuring: { tool, quantity, table: measuring?.table } });
  };
  // The student sets a count of cycles or gaps, and does not measure it.
  const quantities = Object.keys(tools[measuring?.tool ?? ''] ?? {})
    .filter((each) => each !== 'cycles' && each !== 'gaps')
    .map((each) => [
      each,
      each === 'span' && 'distance' in tools[measuring!.tool] ? text().span : labelOf(each),
    ]);
  return html`${choice<string>(text().tool, names, measuring?.tool ?? '', chooseTool)}
  ${
    measuring
      ? choice<string>(
          text().quantity,
          Object.fromEntries(quantities),
          measuring.quantity,
          (quantity) => change({ measuring: { ...measuring, quantity } }),
        )
      : nothing
  }`;
}

function controlsForm(
  { activity, specs: all }: FormContext,
  page: ActivityPage,
  change: Change,
): unknown {
  const [trial] = stagedTrials(activity, page.id);
  const specs = all.get(trial?.experiment);
  if (!specs) return nothing;
  const { controls = [] } = page;
  const offered = physicalSettings(trial, specs).filter((name) => specs[name].place !== 'own');
  const switches = [...new Set([...offered, ...controls])].map((name) =>
    toggle(specs[name]?.label() ?? name, controls.includes(name), (on) => {
      const chosen = on ? [...controls, name] : controls.filter((each) => each !== name);
      change({ controls: chosen.length > 0 ? chosen : undefined });
    }),
  );
  return html`<details>
    <summary>${text().controls(String(controls.length))}</summary>
    <div class="fields">${switches}</div>
  </details>`;
}

export function pageForm(context: FormContext, page: ActivityPage): unknown {
  const { activity, edit } = context;
  const { id, kind, ask, choices, number, answer = '', measuring, graph = '' } = page;
  const words = text();
  const change: Change = (changes, typingKey) =>
    edit((old) => withPage(old, id, changes), typingKey);
  const asks = asksForAnswer(page);
  const askBox = html`<div class="ask-box">
    ${textBox(asks ? words.question : words.instructions, ask, LIMITS.text, (typed) => change({ ask: typed }, 'ask'), { lines: kind === 'measure' ? 2 : 3 })}
  </div>`;
  if (kind === 'measure') {
    const table = activity.tables.find((each) => each.id === measuring?.table);
    return html`${askBox}
      <div class="boxes">${toolChoices(context, page, change)}</div>
      ${trialsForm(context, page)}
      ${table ? [tableForm(context, page, table), graphForm(context, table)] : nothing}
      ${page.controls ? controlsForm(context, page, change) : nothing}`;
  }
  const { predict, watch, question, explain } = lessonText().kinds;
  const headings: Partial<Record<ActivityPage['kind'], string>> = {
    predict,
    watch,
    question,
    explain,
  };
  const graphs = { '': words.none, ...tableNames(activity) };
  return html`${askBox} ${choices ? choicesForm(context, page, change) : nothing}
    ${number ? numberForm(number, change) : nothing}
    ${asks ? textBox(words.modelAnswer, answer, LIMITS.text, (typed) => change({ answer: typed || undefined }, 'answer'), { lines: 2 }) : nothing}
    <h3>${words.alsoShown}</h3>
    <div class="fields">
      ${asks ? choice<string>(words.heading, headings, kind, (to) => change({ kind: to as typeof kind })) : nothing}
      ${choice<string>(words.graph, graphs, graph, (to) => change({ graph: to || undefined }))}
      ${toolChoices(context, page, change)}
    </div>
    ${controlsForm(context, page, change)} ${trialsForm(context, page)}`;
}
