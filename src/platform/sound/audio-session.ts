declare global {
  interface Navigator {
    /** Safari only. */
    readonly audioSession?: { type: string };
  }
}

/**
 * Tells iOS what the page does with sound. Under `auto` the silent switch mutes it, and under
 * `playback` the microphone is refused.
 */
export function declareAudioUse(type: 'auto' | 'playback' | 'play-and-record'): void {
  if (navigator.audioSession) navigator.audioSession.type = type;
}
