/** The editor's panels, which lie under the stage: the palette, and the selected object's numbers. */
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { ChangeOrigin, NumberSpec, Value } from '../../../core/settings.ts';
import type { TankObject } from '../../../physics/tank/objects.ts';
import { button } from '../../../ui/button.ts';
import { control } from '../../../ui/controls.ts';
import { ownFields, placeFields, type Field } from './fields.ts';
import type { ObjectList } from './object-list.ts';
import { itemOf, PALETTE, type ItemId } from './palette.ts';
import { text } from './strings.ts';

export function palettePanel(choose: (item: ItemId) => void): TemplateResult {
  const rows = Object.entries(PALETTE).map(
    ([row, icons]) =>
      html`<div role="group" aria-label=${text().rows[row as keyof typeof PALETTE]}>
        ${(Object.entries(icons) as [ItemId, string][]).map(([item, path]) =>
          button(text().names[item], () => choose(item), { path }),
        )}
      </div>`,
  );
  return html`<div class="tank-panel tank-palette">${rows}</div>`;
}

export function drawingPanel(cancel: () => void): TemplateResult {
  return html`<div class="tank-panel">
    <div class="heading">
      <p role="status">${text().drawHint}</p>
      ${button(text().cancel, cancel)}
    </div>
  </div>`;
}

/** `closed` is called when one of its buttons has closed it. */
export function objectPanel(
  list: ObjectList,
  index: number,
  object: TankObject,
  closed: () => void,
): unknown {
  const number = (field: Field): unknown => {
    const { name, value, unit, min, max, step } = field;
    const label = (): string => text().fields[name];
    const spec: NumberSpec = {
      kind: 'number',
      label,
      unit,
      min,
      max,
      step,
      digits: 4,
      default: value,
    };
    return control(spec, value, [], (to: Value, origin?: ChangeOrigin) => {
      // The panel is drawn less often than the object changes.
      const present = list.selection?.object;
      const fields = present
        ? [ownFields, placeFields].flatMap((of) => of(present, list.bounds))
        : [];
      const changed = fields.find((each) => each.name === name)?.set(Number(to));
      if (changed) list.replace(index, changed, origin);
    });
  };
  const closing = (act: () => void) => (): void => {
    act();
    closed();
  };
  const name = text().names[itemOf(object)];
  return keyed(
    index,
    html`<div class="tank-panel" role="group" aria-label=${name}>
      <div class="heading">
        <p><strong>${name}</strong></p>
        ${button(
          text().remove,
          closing(() => list.remove(index)),
          'remove',
        )}
        ${button(
          text().done,
          closing(() => list.select(undefined)),
          'tick',
        )}
      </div>
      ${ownFields(object, list.bounds).map(number)}
      <div class="boxes">${placeFields(object, list.bounds).map(number)}</div>
    </div>`,
  );
}
