import type { LabApi } from '../../core/lab-api.ts';
import { newId, type Table } from '../../core/table.ts';

type Snapshot = Table['snapshots'][string];

/** Enough for half a printed page, in about 100 kB. */
const PIXELS = 800;
const QUALITY = 0.85;

/** The stage as it stands, with its scale and its settings. */
export async function snapshotOf(lab: LabApi): Promise<Snapshot> {
  const picture = await lab.picture();
  const canvas = document.createElement('canvas');
  canvas.width = PIXELS;
  canvas.height = Math.round((PIXELS * picture.height) / picture.width);
  const context = canvas.getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return { picture: canvas.toDataURL('image/jpeg', QUALITY), caption: '' };
}

/** A table's snapshots with their ids, the oldest first. */
export function snapshotsIn({ snapshots }: Table): [string, Snapshot][] {
  return Object.entries(snapshots).sort(([a], [b]) => (a < b ? -1 : 1));
}

export function withSnapshot(table: Table, snapshot: Snapshot, id: string = newId()): Table {
  return { ...table, snapshots: { ...table.snapshots, [id]: snapshot } };
}
