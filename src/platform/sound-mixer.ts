import { soundChanges, sounds, type Sound } from './soundtrack.ts';

/** The two ends of the stream that carries a sound from its own context to the mixer's. */
interface Link {
  readonly sender: MediaStreamAudioDestinationNode;
  readonly receiver: MediaStreamAudioSourceNode;
}

/**
 * Mixes the soundtrack's sounds into one track, as they come and go. Create it during a tap or a key
 * press, or browsers will not let it run.
 */
export class SoundMixer {
  private readonly context = new AudioContext();
  private readonly output = new MediaStreamAudioDestinationNode(this.context);
  private readonly links = new Map<Sound, Link>();

  constructor(private readonly isWanted: (sound: Sound) => boolean) {
    // With no input the track would be empty rather than silent, and a recorder would wait for it.
    const silence = new ConstantSourceNode(this.context, { offset: 0 });
    silence.connect(this.output);
    silence.start();
    soundChanges.addEventListener('change', this.update);
    this.update();
  }

  get track(): MediaStreamTrack {
    return this.output.stream.getAudioTracks()[0];
  }

  /** Call it when `isWanted` may answer differently. */
  readonly update = (): void => {
    const wanted = [...sounds].filter(this.isWanted);
    for (const sound of this.links.keys()) if (!wanted.includes(sound)) this.unlink(sound);
    for (const sound of wanted) if (!this.links.has(sound)) this.link(sound);
  };

  close(): void {
    soundChanges.removeEventListener('change', this.update);
    for (const sound of this.links.keys()) this.unlink(sound);
    void this.context.close();
  }

  private link(sound: Sound): void {
    const sender = new MediaStreamAudioDestinationNode(sound.node.context as AudioContext);
    const receiver = this.context.createMediaStreamSource(sender.stream);
    sound.node.connect(sender);
    receiver.connect(this.output);
    this.links.set(sound, { sender, receiver });
  }

  private unlink(sound: Sound): void {
    const { sender, receiver } = this.links.get(sound)!;
    this.links.delete(sound);
    receiver.disconnect();
    for (const track of sender.stream.getTracks()) track.stop();
    // The owner of a sound that has ended may have disconnected it, and doing so twice throws.
    if (sounds.has(sound)) sound.node.disconnect(sender);
  }
}
