/** A list of whatever is sounding, from which a video takes its sound. */

export interface Sound {
  /** Each sound may have an `AudioContext` of its own. */
  readonly node: AudioNode;
  readonly source: 'speaker' | 'microphone';
}

export const sounds = new Set<Sound>();
/** Sends `change` whenever a sound joins the list or leaves it. */
export const soundChanges = new EventTarget();

/** Offers a node's output to any video that is recorded before `signal` aborts. */
export function addToSoundtrack(
  node: AudioNode,
  source: 'speaker' | 'microphone',
  signal: AbortSignal,
): void {
  if (signal.aborted) return;
  const sound = { node, source };
  sounds.add(sound);
  soundChanges.dispatchEvent(new Event('change'));
  signal.addEventListener('abort', () => {
    sounds.delete(sound);
    soundChanges.dispatchEvent(new Event('change'));
  });
}
