/** Seeded test sounds. Each maker takes a sample rate in Hz and a length in s. */
import { hash, signedNoise } from '../../src/physics/numerics/hash.ts';

/** Uniform in [−1, 1). */
export function random(seed) {
  const key = hash(seed + 1);
  let index = 0;
  return () => signedNoise(key, hash(index++));
}

function sampled(rate, seconds, valueAt) {
  const samples = new Float32Array(Math.round(rate * seconds));
  for (let i = 0; i < samples.length; i++) samples[i] = valueAt(i / rate);
  return samples;
}

/** Scaled to a root mean square of `level` dB of full scale. */
export function atLevel(level, samples) {
  // Plain loops, here and below, since a typed array's own methods are several times slower.
  let energy = 0;
  for (let i = 0; i < samples.length; i++) energy += samples[i] * samples[i];
  const gain = 10 ** (level / 20) / Math.sqrt(energy / samples.length);
  const scaled = samples.slice();
  for (let i = 0; i < scaled.length; i++) scaled[i] *= gain;
  return scaled;
}

export function mix(first, second) {
  const sum = first.slice();
  for (let i = 0; i < sum.length; i++) sum[i] += second[i];
  return sum;
}

export function join(...parts) {
  const whole = new Float32Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

export function silence(rate, seconds) {
  return sampled(rate, seconds, () => 0);
}

/** `pitch` is in Hz, or a function of time. `harmonics` are amplitudes, from the fundamental up. */
export function tone(rate, seconds, pitch, harmonics = [1], seed = 0) {
  const next = random(seed);
  const offsets = harmonics.map(() => Math.PI * next());
  let phase = 0;
  return sampled(rate, seconds, (time) => {
    const frequency = typeof pitch === 'function' ? pitch(time) : pitch;
    phase += (2 * Math.PI * frequency) / rate;
    let sum = 0;
    for (let k = 1; k <= harmonics.length && 2 * k * frequency < rate; k++) {
      sum += harmonics[k - 1] * Math.sin(k * phase + offsets[k - 1]);
    }
    return sum;
  });
}

/** A pitch that swings by ± `depth` of itself, 5.5 times a second. */
export function vibrato(pitch, depth) {
  return (time) => pitch * (1 + depth * Math.sin(2 * Math.PI * 5.5 * time));
}

function resonate(samples, rate, centre, width) {
  const decay = Math.exp((-Math.PI * width) / rate);
  const swing = 2 * decay * Math.cos((2 * Math.PI * centre) / rate);
  let [last, older] = [0, 0];
  return samples.map((value) => {
    [last, older] = [value + swing * last - decay * decay * older, last];
    return last;
  });
}

/** Formants in Hz. */
export const VOWELS = { ah: [730, 1090, 2440], ee: [270, 2290, 3010], oo: [300, 870, 2240] };

/** Puffs of air that vary by 0.5 % in length and 5 % in strength, with breath, through a mouth. */
export function voice(rate, seconds, pitch, formants = VOWELS.ah, seed = 0) {
  const next = random(seed);
  let [phase, pace, strength, flow] = [0, 1, 1, 0];
  const source = sampled(rate, seconds, (time) => {
    const step = (pace * (typeof pitch === 'function' ? pitch(time) : pitch)) / rate;
    phase += step;
    if (phase >= 1) [phase, pace, strength] = [phase - 1, 1 + 0.005 * next(), 1 + 0.05 * next()];
    const [open, before] = [Math.min(1, phase / 0.6), flow];
    flow = 0.6 * strength * open * open * (1 - open);
    return (flow - before) / step + 0.03 * next();
  });
  return formants.reduce(
    (sound, centre) => resonate(sound, rate, centre, 60 + centre / 20),
    source,
  );
}

function lowPass(samples, rate, corner, poles = 1) {
  const pull = 1 - Math.exp((-2 * Math.PI * corner) / rate);
  const smooth = samples.slice();
  for (let i = 0, slow = 0; i < smooth.length; i++) smooth[i] = slow += pull * (samples[i] - slow);
  return poles > 1 ? lowPass(smooth, rate, corner, poles - 1) : smooth;
}

function white(rate, seconds, seed) {
  return sampled(rate, seconds, random(seed));
}

/** Sounds with no pitch. Each also takes a seed. */
export const NOISES = {
  white,
  /** Equal power in bands two octaves apart. */
  pink: (rate, seconds, seed) =>
    [4, 16, 64, 256, 1024, 4096]
      .map((corner) =>
        atLevel(0, lowPass(white(rate, seconds, 9973 * corner + seed), rate, corner)),
      )
      .reduce(mix),
  brown: (rate, seconds, seed) => lowPass(white(rate, seconds, seed), rate, 2),
  /** Steeply cut off, somewhere from 15 to 240 Hz. */
  rumble: (rate, seconds, seed) =>
    lowPass(white(rate, seconds, seed), rate, 60 * 4 ** random(seed + 7919)(), 4),
  /** Two to five a second, on a table that rings at 40–640 Hz and fades in 10–50 ms. */
  knocks(rate, seconds, seed) {
    const next = random(seed);
    const [ring, fade] = [160 * 4 ** next(), 0.03 + 0.02 * next()];
    let due = 0;
    const blows = sampled(rate, seconds, (time) => {
      if (time < due) return 0;
      due += 0.35 + 0.15 * next();
      return 1 + 0.3 * next();
    });
    return resonate(blows, rate, ring, 1 / (Math.PI * fade));
  },
};

export function inRoom(sound, rate, seed, level = -65) {
  return mix(sound, atLevel(level, NOISES.pink(rate, sound.length / rate, seed)));
}

/** The frequency of a note such as `A3` or `C#4`, in equal temperament. */
export function hertzOf(name) {
  const [, letter, sharp, octave] = /^([A-G])(#?)(\d)$/.exec(name);
  return 440 * 2 ** (octave - 4 + ('C D EF G A B'.indexOf(letter) + sharp.length - 9) / 12);
}

const falling = (count, power) => Array.from({ length: count }, (_, k) => (k + 1) ** -power);

/** Each plays one note, and takes a rate, a length, a pitch and a seed. */
export const INSTRUMENTS = {
  sine: (rate, seconds, pitch, seed) => tone(rate, seconds, pitch, [1], seed),
  flute: (rate, seconds, pitch, seed) => tone(rate, seconds, pitch, falling(4, 2), seed),
  organ: (rate, seconds, pitch, seed) => tone(rate, seconds, pitch, falling(10, 1), seed),
  clarinet: (rate, seconds, pitch, seed) =>
    tone(rate, seconds, pitch, [1, 0.04, 0.6, 0.06, 0.4, 0.05, 0.2], seed),
  /** A stiff string, whose harmonics are sharp and fade the faster the higher they are. */
  piano(rate, seconds, pitch, seed) {
    const partials = falling(8, 1).map((amplitude, index) => {
      const k = index + 1;
      const sine = tone(
        rate,
        seconds,
        k * pitch * Math.sqrt(1 + 3e-4 * (k * k - 1)),
        [1],
        seed + k,
      );
      return sampled(rate, seconds, (time) => amplitude * Math.exp(-(0.7 + 0.3 * k) * time)).map(
        (envelope, i) => envelope * sine[i],
      );
    });
    return partials.reduce(mix);
  },
  singer: (rate, seconds, pitch, seed) =>
    voice(
      rate,
      seconds,
      (time) => vibrato(pitch, 0.015)(time * (1 + 0.1 * Math.sin(seed))),
      VOWELS.ah,
      seed,
    ),
};

/** Notes such as `'A3 C4 E4'` together, each at `level`. */
export function chord(rate, seconds, names, instrument, level = -30, seed = 0) {
  const play = (name, i) => INSTRUMENTS[instrument](rate, seconds, hertzOf(name), 9 * seed + i);
  return names
    .split(' ')
    .map((name, i) => atLevel(level, play(name, i)))
    .reduce(mix);
}

/** The same one after another, each for `seconds`. */
export function melody(rate, seconds, names, instrument, level = -30) {
  return join(
    ...names.split(' ').map((name, i) => chord(rate, seconds, name, instrument, level, i)),
  );
}

/** Syllables of 80–220 ms whose pitch slides within a fifth of `pitch`, between hisses and pauses. */
export function speech(rate, seconds, pitch, seed) {
  const next = random(seed);
  const parts = [];
  for (let i = 0; i < 8 * seconds; i++) {
    const [length, from, slide] = [0.15 + 0.07 * next(), 0.12 * next(), 0.6 * next()];
    const vowel = Object.values(VOWELS)[Math.floor(1.5 + 1.5 * next())];
    const sound = voice(rate, length, (t) => pitch * Math.exp(from + slide * t), vowel, seed + i);
    const shaped = sound.map((value, at) => value * Math.sin((Math.PI * at) / sound.length) ** 0.5);
    const hiss = white(rate, 0.06 + 0.04 * next(), seed + i);
    parts.push(atLevel(3 * next(), shaped), atLevel(-25 + 15 * next(), hiss));
  }
  return join(...parts).slice(0, Math.round(rate * seconds));
}
