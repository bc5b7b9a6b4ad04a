import { fingerprint } from '../../../core/fingerprint.ts';
import type { SetUp } from '../../../core/sensors.ts';
import { distanceBetween } from '../../../physics/tank/geometry.ts';
import type { TankModel } from '../../../physics/tank/model.ts';
import { objectsSpec } from '../editor/spec.ts';
import { text } from './strings.ts';

/** What a row of the notebook says about the tank's objects. The layout code keeps different tanks in different series. */
export function setUpOf({ objects, setup }: TankModel): SetUp {
  const words = text().setUp;
  const dippers = objects.filter((object) => object.kind === 'dipper');
  const barriers = objects.filter((object) => object.kind === 'slits');
  const columns: Record<string, SetUp[string]> = {
    objects: [objectsSpec.label(), objectsSpec.named!.describe(setup.objects)],
  };
  if (dippers.length === 2) {
    const [from, to] = dippers.map(({ x, y }) => [x, y] as const);
    columns.dipperSeparation = [words.dippers, Math.round(10 * distanceBetween(from, to)) / 10];
  }
  if (barriers.length === 1) {
    const [{ count, gap, pitch }] = barriers;
    columns.slitCount = [words.count, count];
    columns.slitWidth = [words.gap, gap];
    if (count > 1) columns.slitSeparation = [words.pitch, pitch];
  }
  return { ...columns, layout: [words.layout, `#${fingerprint(setup.objects)}`] };
}
