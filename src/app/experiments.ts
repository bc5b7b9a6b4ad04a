import type { Manifest } from '../core/experiment.ts';

const found = import.meta.glob<Manifest>('../experiments/*/manifest.ts', {
  eager: true,
  import: 'manifest',
});

/** Every experiment, by its id, in the gallery's order. Adding a folder adds an experiment. */
export const manifests: ReadonlyMap<string, Manifest> = new Map(
  Object.values(found)
    .sort((a, b) => a.order - b.order)
    .map((manifest) => [manifest.id, manifest]),
);

/** What a link with no fragment opens. */
export const home: Manifest = manifests.get('dish')!;
