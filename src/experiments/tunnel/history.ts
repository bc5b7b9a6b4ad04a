import { SettingsHistory } from '../../kits/undo/settings-history.ts';
import { specs } from './settings.ts';
import { text } from './strings.ts';

/** The undo history of the shape in the tunnel, its angle and its position. */
export const edits = new SettingsHistory(
  'tunnel',
  specs,
  ['shape', 'angle', 'x', 'y'],
  (before, after) => {
    if (before.shape !== after.shape) return { name: () => text().steps.choose };
    const step = before.angle === after.angle ? 'move' : 'turn';
    return { name: () => text().steps[step], continuous: true };
  },
);
