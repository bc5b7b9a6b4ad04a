import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

export const RATE = 48000;

/** Mono, 16 bits. */
export function wav(samples, rate = RATE) {
  const data = Buffer.from(Int16Array.from(samples, (value) => Math.round(32767 * value)).buffer);
  const header = Buffer.alloc(44);
  header.write('RIFF', 0);
  header.writeUInt32LE(36 + data.length, 4);
  header.write('WAVEfmt ', 8);
  header.writeUInt32LE(16, 16);
  header.writeUInt16LE(1, 20);
  header.writeUInt16LE(1, 22);
  header.writeUInt32LE(rate, 24);
  header.writeUInt32LE(2 * rate, 28);
  header.writeUInt16LE(2, 32);
  header.writeUInt16LE(16, 34);
  header.write('data', 36);
  header.writeUInt32LE(data.length, 40);
  return Buffer.concat([header, data]);
}

/** Chromium's fake microphone. It reads its file each time it is opened, and plays it in a loop. */
export function useFakeMicrophone() {
  const folder = mkdtempSync(join(tmpdir(), 'minamo-'));
  const file = join(folder, 'microphone.wav');
  afterAll(() => rmSync(folder, { recursive: true }));
  return {
    flags: ['--use-fake-device-for-media-stream', `--use-file-for-fake-audio-capture=${file}`],
    load: (samples) => writeFileSync(file, wav(samples)),
  };
}

/** Runs in the page before the app. `spy` then holds what the app does with sound. */
export function spyOnAudio() {
  const spy = (window.spy = { tracks: [], contexts: [], prompt: Promise.resolve(), sharpest: 0 });

  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      spy.contexts.push(this);
      // Stands in for the speaker.
      const speaker = new AnalyserNode(this, { fftSize: 32768, smoothingTimeConstant: 0 });
      speaker.connect(this.destination);
      Object.defineProperty(this, 'destination', { value: speaker });
    }
  };

  /** The frequencies of the first context's output, to about 1 Hz. */
  spy.tones = () => {
    const { destination, sampleRate } = spy.contexts[0];
    const levels = new Float32Array(destination.frequencyBinCount);
    destination.getFloatFrequencyData(levels);
    const isPeak = (bin) => levels[bin] > Math.max(-70, levels[bin - 1], levels[bin + 1]);
    return [...levels.keys()].filter(isPeak).map((bin) => (bin * sampleRate) / destination.fftSize);
  };

  /** The peak of a context's output over the last 0.1 s, as a share of full scale. */
  spy.peak = (index = 0) => {
    const wave = new Float32Array(32768);
    spy.contexts[index].destination.getFloatTimeDomainData(wave);
    return Math.max(...wave.subarray(-4800).map(Math.abs));
  };

  /** Keeps the largest second difference of that output, which a click would raise. */
  spy.watchForClicks = () => {
    const wave = new Float32Array(32768);
    setInterval(() => {
      spy.contexts[0]?.destination.getFloatTimeDomainData(wave);
      for (let i = 2; i < wave.length; i++) {
        spy.sharpest = Math.max(spy.sharpest, Math.abs(wave[i] - 2 * wave[i - 1] + wave[i - 2]));
      }
    }, 100);
  };

  /** Counts the models that the page asks its worker to build. */
  spy.builds = 0;
  window.Worker = class extends Worker {
    constructor(url, options) {
      super(url, options);
      if (String(url).includes('model-worker'))
        this.addEventListener('message', () => spy.builds++);
    }
  };

  spy.hide = (hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };

  if (!navigator.mediaDevices) return;
  const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (constraints) => {
    await spy.prompt;
    const stream = await ask(constraints);
    spy.tracks.push(...stream.getTracks());
    return stream;
  };
}
