import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Mark } from '../core/experiment.ts';
import type {
  ChoiceSpec,
  Place,
  Spec,
  Specs,
  SwitchSpec,
  Value,
  Values,
} from '../core/settings.ts';
import './number-control.ts';

type Change = (value: Value, typed?: boolean) => void;

function choice(spec: ChoiceSpec, value: Value, change: Change): TemplateResult {
  return html`<label class="choice">
    <span class="name">${spec.label()}</span>
    <select @change=${(event: { target: HTMLSelectElement }) => change(event.target.value)}>
      ${Object.entries(spec.options()).map(
        ([id, label]) =>
          html`<option value=${id} .selected=${live(id === value)}>${label}</option>`,
      )}
    </select>
  </label>`;
}

function toggle(spec: SwitchSpec, value: Value, change: Change): TemplateResult {
  return html`<label class="switch">
    <span class="name">${spec.label()}</span>
    <input
      type="checkbox"
      role="switch"
      .checked=${live(value === true)}
      @change=${(event: { target: HTMLInputElement }) => change(event.target.checked)}
    />
  </label>`;
}

function control(spec: Spec, value: Value, marks: readonly Mark[], change: Change): TemplateResult {
  if (spec.kind === 'choice') return choice(spec, value, change);
  if (spec.kind === 'switch') return toggle(spec, value, change);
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
  change: (changes: Values, typed?: boolean) => void,
): unknown[] {
  return Object.entries(specs).map(([name, spec]) =>
    (spec.place ?? 'set-up') === place && (spec.applies?.(settings) ?? true)
      ? control(spec, settings[name], marks[name] ?? [], (value, typed) =>
          change({ [name]: value }, typed),
        )
      : nothing,
  );
}
