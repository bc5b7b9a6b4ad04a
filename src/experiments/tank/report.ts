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

function summaryOf({ objects, wave, plates, waveFrequency }: TankModel): string {
  const kinds = objects.filter(isSource).map(({ kind }) => kind);
  if (kinds.length === 0) return text().noSource;
  if (kinds.every((kind) => kind === 'pulse')) return text().onlyPulses;
  const [frequency, wavelength] = [waveFrequency, wave.wavelength].map((each) =>
    formatNumber(each),
  );
  const speed = formatNumber(wave.speed);
  const mover = objects.find((object) => object.kind === 'mover');
  if (mover?.speed) return text().moving(formatNumber(mover.speed), speed);
  const plate = plates.at(-1);
  return plate
    ? text().overPlate(frequency, wavelength, formatNumber(plate.wave.wavelength))
    : text().waves(frequency, wavelength, speed);
}

export function reportOn(tank: Tank, sendPulses: () => void): Omit<Report, 'pace'> {
  const { model, settings, timeline, skipAhead } = tank.simulation;
  const { setup, wave, objects } = model;
  const cautions = [
    settings.look === 'shadow' && setup.liquid === 'mercury' && text().opaque,
    model.isCoarse && text().coarse,
    SHORTEST_LIFE * wave.wavelength * wave.attenuation > 1 && text().viscous,
  ];
  const hasPulse = objects.some(({ kind }) => kind === 'pulse');
  return {
    summary: summaryOf(model),
    action: hasPulse ? { label: text().sendPulse, act: sendPulses } : undefined,
    progress: skipAhead.goal && Math.min(1, (timeline.time - tank.changedAt) / model.settlingTime),
    subject: text().subject(formatNumber(setup.width), liquidNames()[setup.liquid]),
    cautions: cautions.filter((caution) => caution !== false),
    marks: {},
  };
}
