import { addToSoundtrack } from '../soundtrack.ts';
import { declareAudioUse } from './audio-session.ts';

export type MicrophoneFault = 'denied' | 'absent' | 'busy' | 'unplugged' | 'insecure' | 'failed';

/** By the name of the error from `getUserMedia`. */
const FAULTS: Record<string, MicrophoneFault | undefined> = {
  NotAllowedError: 'denied',
  SecurityError: 'denied',
  NotFoundError: 'absent',
  NotReadableError: 'busy',
  AbortError: 'busy',
};

/** One use of the microphone, from asking for it to letting it go. */
export class Microphone {
  private stream: MediaStream | undefined;
  private context: AudioContext | undefined;
  private readonly closing = new AbortController();

  /**
   * `request` is from `requestMicrophone`. It resolves with the sound as a node, or with undefined
   * if it was closed meanwhile or has called `fail`. `fail` may also be called later.
   */
  async open(
    request: Promise<MediaStream>,
    fail: (fault: MicrophoneFault) => void,
  ): Promise<AudioNode | undefined> {
    const giveUp = (fault: MicrophoneFault): undefined => {
      if (this.closed) return;
      this.close();
      fail(fault);
    };
    try {
      const stream = await request;
      this.stream = stream;
      if (this.closed) {
        // A prompt cannot be withdrawn, so the user may answer it after `close`.
        this.stopTracks();
        return undefined;
      }
      stream.getAudioTracks()[0].onended = () => giveUp('unplugged');
      // The context is made after the stream, since opening a Bluetooth microphone changes the sample rate.
      const context = new AudioContext();
      this.context = context;
      context.addEventListener('statechange', () => {
        if (context.state === 'interrupted') giveUp('busy');
      });
      const source = context.createMediaStreamSource(stream);
      addToSoundtrack(source, 'microphone', this.closing.signal);
      return source;
    } catch (error) {
      if (!isSecureContext) return giveUp('insecure');
      return giveUp((error instanceof DOMException && FAULTS[error.name]) || 'failed');
    }
  }

  close(): void {
    if (this.closed) return;
    this.closing.abort();
    this.stopTracks();
    void this.context?.close();
    declareAudioUse('auto');
  }

  private get closed(): boolean {
    return this.closing.signal.aborted;
  }

  private stopTracks(): void {
    for (const track of this.stream?.getTracks() ?? []) {
      // A track that is listened to is kept in memory, and this object with it.
      track.onended = null;
      track.stop();
    }
  }
}
