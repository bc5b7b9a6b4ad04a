import type { TankModel } from '../../../physics/tank/model.ts';
import { itemOf } from './palette.ts';
import { text } from './strings.ts';

/** One sentence for each cause. It names the first object that has that cause, and counts the others. */
export function cautionsOf({ misplaced, objects }: TankModel): string[] {
  return [...new Set(misplaced.map(({ cause }) => cause))].map((cause) => {
    const [{ index }, ...others] = misplaced.filter((each) => each.cause === cause);
    const name = text().numbered(text().names[itemOf(objects[index])], String(index + 1));
    const sentence = text().misplaced[cause](name);
    return others.length > 0 ? text().andOthers(sentence, String(others.length)) : sentence;
  });
}
