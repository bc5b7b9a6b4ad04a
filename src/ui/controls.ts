import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Mark, Slots } from '../core/experiment.ts';
import type { LabApi } from '../core/lab-api.ts';
import type { Placement, Spec, Value, ChangeOrigin } from '../core/settings.ts';
import './number-control.ts';

type Change = (value: Value, origin?: ChangeOrigin) => void;

export function choice<Id extends string>(
  label: string,
  options: Readonly<Record<Id, string>>,
  value: NoInfer<Id>,
  change: (id: Id) => void,
): TemplateResult {
  return html`<label class="choice">
    <span class="name">${label}</span>
    <select @change=${(event: { target: { value: Id } }) => change(event.target.value)}>
      ${Object.entries(options).map(
        ([id, name]) => html`<option value=${id} .selected=${live(id === value)}>${name}</option>`,
      )}
    </select>
  </label>`;
}

export function toggle(label: string, on: boolean, change: (on: boolean) => void): TemplateResult {
  return html`<label class="switch">
    <span class="name">${label}</span>
    <input
      class="covering"
      type="checkbox"
      role="switch"
      .checked=${live(on)}
      @change=${(event: { target: HTMLInputElement }) => change(event.target.checked)}
    />
  </label>`;
}

export function control(spec: Spec, value: Value, marks: readonly Mark[], change: Change): unknown {
  if (spec.kind === 'code') {
    const { named } = spec;
    const options = named && [...named.ids, String(value)].map((id) => [id, named.describe(id)]);
    return options
      ? choice(spec.label(), Object.fromEntries(options), String(value), change)
      : nothing;
  }
  if (spec.kind === 'choice') return choice(spec.label(), spec.options(), String(value), change);
  if (spec.kind === 'switch') return toggle(spec.label(), value === true, change);
  return html`<minamo-number
    .spec=${spec}
    .value=${value}
    .marks=${marks}
    .onChange=${change}
  ></minamo-number>`;
}

/** The controls for the open experiment's settings: those in a place, or those named. */
export function controls(
  lab: LabApi,
  which: Placement | readonly string[],
  marks: Readonly<Record<string, readonly Mark[]>> = {},
  around: Slots['around'] = {},
): unknown[] {
  const { shownSettings: settings, policy, current } = lab;
  return Object.entries(current?.experiment.specs ?? {}).map(([name, spec]) => {
    const wanted =
      typeof which === 'string' ? (spec.place ?? 'set-up') === which : which.includes(name);
    if (!wanted || spec.applies?.(settings) === false || policy.hidden.includes(name))
      return nothing;
    const plain = control(spec, settings[name], marks[name] ?? [], (value, origin) => {
      // A text box sends `change` as it leaves the page, when another experiment is already open.
      if (lab.current === current) lab.adjust({ [name]: value }, origin);
    });
    const shown = around[name]?.(plain) ?? plain;
    return policy.locked.includes(name)
      ? html`<fieldset class="locked" disabled>${shown}</fieldset>`
      : shown;
  });
}
