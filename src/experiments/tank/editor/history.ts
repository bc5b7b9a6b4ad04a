import type { Values } from '../../../core/settings.ts';
import { SettingsHistory } from '../../../kits/undo/settings-history.ts';
import { itemsOf } from '../../../physics/tank/code.ts';
import { specs } from '../settings.ts';
import { text } from './strings.ts';

const countIn = ({ objects }: Values): number => itemsOf(String(objects)).length;

/** The undo history of the tank's objects. */
export const edits = new SettingsHistory('tank', specs, ['objects'], (before, after) => {
  const added = countIn(after) - countIn(before);
  if (added === 0) return { name: () => text().steps.change, continuous: true };
  return { name: () => text().steps[added > 0 ? 'add' : 'remove'] };
});
