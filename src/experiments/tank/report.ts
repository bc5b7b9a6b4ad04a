/** Puts the tank's state into words. */
import type { Report } from '../../core/experiment.ts';
import { formatNumber } from '../../core/numbers.ts';
import { liquidNames } from '../../kits/liquid/strings.ts';
import type { TankModel } from '../../physics/tank/model.ts';
import { isSource } from '../../physics/tank/objects.ts';
import { text } from './strings.ts';
import type { Tank } from './types.ts';

/** Waves that fall by a factor of e within this many wavelengths have no well-defined length. */
const SHORTEST_LIFE = 1;

/** What the button beside the summary can do. */
export interface Actions {
  sendPulses(): void;
  /** Runs on until the waves are those of the present set-up. */
  update(): void;
}

/** A `brief` sentence leaves room for a button beside it. */
function describeWaves(
  { objects, wave, plates, waveFrequency }: TankModel,
  brief: boolean,
): string {
  const [frequency, wavelength, speed] = [waveFrequency, wave.wavelength, wave.speed].map((each) =>
    formatNumber(each),
  );
  const mover = objects.find((object) => object.kind === 'mover');
  if (mover?.speed) {
    const source = formatNumber(mover.speed);
    return brief ? text().brief.moving(source) : text().moving(source, speed);
  }
  const plate = plates.at(-1);
  if (!plate)
    return brief ? text().brief.waves(wavelength) : text().waves(frequency, wavelength, speed);
  const shallow = formatNumber(plate.wave.wavelength);
  return brief ? text().brief.overPlate(shallow) : text().overPlate(frequency, wavelength, shallow);
}

function statusOf(tank: Tank, actions: Actions): Pick<Report, 'summary' | 'action'> {
  const { model } = tank.simulation;
  const kinds = model.objects.filter(isSource).map(({ kind }) => kind);
  if (kinds.length === 0) return { summary: text().noSource };
  const action = kinds.includes('pulse')
    ? { label: text().sendPulse, act: () => actions.sendPulses() }
    : undefined;
  if (kinds.every((kind) => kind === 'pulse')) return { summary: text().onlyPulses, action };
  // A change at time zero is made to still water.
  if (tank.changedAt > 0 && !tank.isSettled && !tank.host.isPlaying())
    return {
      summary: text().earlierWaves,
      action: { label: text().update, act: () => actions.update() },
    };
  return { summary: describeWaves(model, action !== undefined), action };
}

export function reportOn(tank: Tank, actions: Actions): Omit<Report, 'pace'> {
  const { model, settings, timeline, skipAhead } = tank.simulation;
  const { setup, wave } = model;
  const cautions = [
    settings.look === 'shadow' && setup.liquid === 'mercury' && text().opaque,
    model.isCoarse && text().coarse,
    SHORTEST_LIFE * wave.wavelength * wave.attenuation > 1 && text().viscous,
  ];
  return {
    ...statusOf(tank, actions),
    progress: skipAhead.goal && Math.min(1, (timeline.time - tank.changedAt) / tank.settlingTime),
    subject: text().subject(formatNumber(setup.width), liquidNames()[setup.liquid]),
    cautions: cautions.filter((caution) => caution !== false),
    marks: {},
  };
}
