/**
 * The colours of the looks, as square tables that all three renderers share. A table is indexed by
 * what the surface is doing at a point, never by where a pattern ought to be.
 */
import { TABLE_NAMES, VIEW, type ViewUniforms } from '../view.ts';
import { halftone, height, intensity, shadow } from './diagrams.ts';
import { ringLight } from './ring-light.ts';
import { room, studio } from './room.ts';
import type { LookupTexture } from './table.ts';

const TABLES = {
  water: room,
  'ring-light': ringLight,
  height,
  halftone,
  shadow,
  intensity,
  studio,
};

export function tableFor(view: ViewUniforms): LookupTexture {
  return TABLES[TABLE_NAMES[view[VIEW.table]]]();
}
