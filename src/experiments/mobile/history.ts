import { readArms } from '../../physics/mechanics/arms.ts';
import { SettingsHistory } from '../../kits/undo/settings-history.ts';
import { specs } from './settings.ts';
import { text } from './strings.ts';

/** The changes to the mobile's arms. */
export const edits = new SettingsHistory('mobile', specs, ['arms'], (...settings) => {
  const [before, after] = settings.map(({ arms }) => readArms(String(arms))!.length);
  if (after === before) return { name: () => text().steps.resize, continuous: true };
  return { name: () => text().steps.rebuild };
});
