/** What the Set-up tab has besides the settings' own controls: the tones' switches, the volume, and a link. */
import { html, nothing } from 'lit';
import type { SessionHost, Slots } from '../../core/experiment.ts';
import type { NumberSpec } from '../../core/settings.ts';
import { sameSetUpLink } from '../../kits/liquid/buttons.ts';
import { MAX_WAVELENGTHS, wavelengthsAcross } from '../../physics/cell/limits.ts';
import { vesselOf } from '../../physics/cell/model.ts';
import { TONE_NAMES } from '../../physics/cell/tones.ts';
import { clamp, toDigits } from '../../physics/numerics/scalar.ts';
import { control, toggle } from '../../ui/controls.ts';
import { keepUnits } from '../../ui/keep-units.ts';
import { nearestDish } from './nearest-dish.ts';
import { ToneRequest } from './planner.ts';
import { specs, type CellSettings } from './settings.ts';
import { text } from './strings.ts';

/** A tone that is switched on starts at this multiple of its threshold. */
const START_DRIVE = 1.25;
/** If its waves would be too short for the cell, it takes this share of the first tone's frequency. */
const LOWER_NOTES = [1, 2 / 3, 4 / 5];

function switchOn(host: SessionHost, tone: number): void {
  const settings = host.settings() as CellSettings;
  const [name] = TONE_NAMES[tone];
  const fits = wavelengthsAcross(vesselOf(settings), settings[name]) <= MAX_WAVELENGTHS;
  const lower = Math.max(specs.frequency.min, toDigits(LOWER_NOTES[tone] * settings.frequency, 4));
  const multiples = TONE_NAMES.map((_, each) => (each === tone ? START_DRIVE : undefined));
  host.adjust(fits ? {} : { [name]: lower }, 'other', new ToneRequest(multiples));
}

function toneSwitch(host: SessionHost, tone: number): unknown {
  const [, name] = TONE_NAMES[tone];
  const change = (on: boolean): void => (on ? switchOn(host, tone) : host.adjust({ [name]: 0 }));
  return html`<div class="whole-row">
    ${toggle(text().toneOn(tone + 1), host.settings()[name] !== 0, change)}
  </div>`;
}

/** The depth in mL. A change of the width keeps the depth, and so changes this. */
function volumeControl(host: SessionHost, { width, depth }: CellSettings): unknown {
  const perMm = (Math.PI * (width / 2) ** 2) / 1000;
  const [min, max, volume] = [specs.depth.min, specs.depth.max, depth].map((mm) =>
    toDigits(perMm * mm, 4),
  );
  const spec: NumberSpec = { ...specs.depth, label: () => text().volume, unit: 'mL', min, max };
  return control(spec, volume, [], (value, origin) => {
    // With five digits, the volume that was typed comes back unchanged.
    const mm = toDigits(Number(value) / perMm, 5);
    host.adjust({ depth: clamp(mm, specs.depth.min, specs.depth.max) }, origin);
  });
}

function dishLink(host: SessionHost, settings: CellSettings): unknown {
  const { width, differences } = nearestDish(settings);
  const link = sameSetUpLink(host, 'dish', text().toDish, { width });
  if (link === nothing || !differences) return link;
  return [link, html`<p class="locked-note whole-row">${keepUnits(differences)}</p>`];
}

export function aroundControls(host: SessionHost): Slots['around'] {
  const settings = host.settings() as CellSettings;
  return {
    amplitude2: (slider) => [toneSwitch(host, 1), slider],
    amplitude3: (slider) => [toneSwitch(host, 2), slider],
    depth: (slider) => [slider, volumeControl(host, settings)],
    edge: (choice) => html`<div class="whole-row">${choice}</div>`,
    meniscus: (slider) => [slider, dishLink(host, settings)],
  };
}
