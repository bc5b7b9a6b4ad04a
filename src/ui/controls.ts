import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Mark } from '../core/experiment.ts';
import type { Place, Spec, Specs, Value, Values, Way } from '../core/settings.ts';
import './number-control.ts';

type Change = (value: Value, way?: Way) => void;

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
      type="checkbox"
      role="switch"
      .checked=${live(on)}
      @change=${(event: { target: HTMLInputElement }) => change(event.target.checked)}
    />
  </label>`;
}

export function control(spec: Spec, value: Value, marks: readonly Mark[], change: Change): unknown {
  if (spec.kind === 'code') return nothing;
  if (spec.kind === 'choice') return choice(spec.label(), spec.options(), String(value), change);
  if (spec.kind === 'switch') return toggle(spec.label(), value === true, change);
  return html`<minamo-number
    .spec=${spec}
    .value=${value}
    .marks=${marks}
    .onChange=${change}
  ></minamo-number>`;
}

/** The controls for the settings that belong in `place`. */
export function controls(
  place: Place,
  specs: Specs,
  settings: Values,
  marks: Readonly<Record<string, readonly Mark[]>>,
  change: (changes: Values, way?: Way) => void,
): unknown[] {
  return Object.entries(specs).map(([name, spec]) =>
    (spec.place ?? 'set-up') === place && (spec.applies?.(settings) ?? true)
      ? control(spec, settings[name], marks[name] ?? [], (value, way) =>
          change({ [name]: value }, way),
        )
      : nothing,
  );
}
