import { describe, expect, test } from 'vitest';
import { ToneChooser } from '../../src/kits/liquid/audio/tone-chooser.ts';
import { listenTo, pitchesIn } from './listening.js';
import {
  atLevel,
  chord,
  hertzOf,
  inRoom,
  INSTRUMENTS,
  join,
  melody,
  mix,
  NOISES,
  silence,
  speech,
  tone,
  voice,
  VOWELS,
} from './sounds.js';

const RATE = 12000;
const DISH = { min: 5, max: 400 };
const CELL = { min: 70, max: 168 };

const isNear = (pitch, name) => Math.abs(Math.log2(pitch / hertzOf(name))) < 0.5 / 12;
const heard = (sound) => pitchesIn(inRoom(sound, RATE, 1), RATE);
const unplayed = (readings, names) =>
  readings.flat().filter((pitch) => !names.split(' ').some((name) => isNear(pitch, name)));

/** The tones that a sound gives, every 50 ms. */
function tonesFor(sound, count, range) {
  const chooser = new ToneChooser(count);
  return listenTo(inRoom(sound, RATE, 1), RATE, (reading) => chooser.choose(reading, range));
}

describe.each(Object.keys(INSTRUMENTS))('a chord on the %s', (instrument) => {
  const check = (names) => {
    const readings = heard(chord(RATE, 0.9, names, instrument));
    expect(unplayed(readings, names), names).toEqual([]);
    // A singer's vibrato may hide a note among another's harmonics.
    const [by, fewest] = instrument === 'singer' ? [0.4, 2] : [0.3, names.split(' ').length];
    for (const pitches of readings.slice(20 * by - 1)) {
      expect(pitches.length, names).toBeGreaterThanOrEqual(fewest);
    }
  };

  test('gives its notes at once, and no other', () => ['A3 C4 E4', 'C4 E4 G4'].forEach(check));

  test('does so low, high, open and inverted', { tags: 'slow' }, () => {
    const close = ['A2 C3 E3', 'C3 E3 G3', 'A4 C5 E5', 'B3 D4 F4', 'D4 G4 A4'];
    close.push('G#2 C3 D#3', 'G#3 B3 E4');
    [...close, 'E4 G4 C5', 'G3 C4 E4', 'C3 G3 E4', 'A2 E3'].forEach(check);
  });

  test('is one note if it has only one', () => {
    const readings = heard(chord(RATE, 0.8, 'G3', instrument));
    expect(unplayed(readings, 'G3')).toEqual([]);
    expect(readings.slice(5).map((pitches) => pitches.length)).toEqual(Array(11).fill(1));
  });
});

test('an exact fifth is two notes, and not the octave below them', () => {
  const sound = atLevel(-25, mix(tone(RATE, 0.8, 110), tone(RATE, 0.8, 165)));
  expect(heard(sound).at(-1).toSorted()).toEqual([110, 165].map((f) => expect.closeTo(f, 1)));
});

test.each([[[220, 275, 330]], [[150, 200, 250]]])(
  'a chord of sines at %j Hz has no common bass',
  (notes) => {
    const sound = atLevel(
      -25,
      notes.map((hertz) => tone(RATE, 0.8, hertz)).reduce((a, b) => mix(a, b)),
    );
    expect(heard(sound).at(-1).toSorted()).toEqual(notes.map((hertz) => expect.closeTo(hertz, 0)));
  },
);

test('a change of chord passes through no other note', () => {
  const chords = ['A3 C4 E4', 'F3 A3 C4', 'G3 B3 D4', 'C4 E4 G4'];
  const readings = heard(join(...chords.map((names) => chord(RATE, 0.6, names, 'organ'))));
  chords.forEach((names, i) => {
    expect(unplayed(readings.slice(12 * i, 12 * i + 12), chords.join(' '))).toEqual([]);
    expect(unplayed([readings[12 * i + 10]], names)).toEqual([]);
    expect(readings[12 * i + 10]).toHaveLength(3);
  });
});

test('a chord is heard through drumbeats and an echo', () => {
  const dry = chord(RATE, 2, 'A3 C4 E4', 'organ');
  const echo = join(silence(RATE, 0.037), dry).map((value) => 0.4 * value);
  const readings = heard(mix(mix(dry, echo), atLevel(-30, NOISES.knocks(RATE, 2, 3))));
  expect(unplayed(readings, 'A3 C4 E4')).toEqual([]);
  expect(readings.filter((pitches) => pitches.length === 3).length).toBeGreaterThan(25);
});

describe.each([
  ['A2', 'organ', 'flute'],
  ['A2', 'sine', 'sine'],
  ['D2', 'flute', 'singer'],
])('a melody over %s on the %s, played by the %s', (bass, low, high) => {
  test('takes one tone, and the bass keeps another', () => {
    const tune = 'C4 F4 G4 B4 C5';
    const sound = mix(melody(RATE, 0.5, tune, high), chord(RATE, 2.5, bass, low, -28));
    const readings = tonesFor(sound, 3, CELL);
    const pitches = readings.map((tones) => tones.flatMap(({ note }) => note?.pitch ?? []));
    expect(unplayed(pitches, `${bass} ${tune}`)).toEqual([]);
    const toneOf = (tones, name) => tones.findIndex(({ note }) => note && isNear(note.pitch, name));
    expect(new Set(readings.slice(6).map((tones) => toneOf(tones, bass)))).toEqual(new Set([0]));
    expect(tune.split(' ').map((name, i) => toneOf(readings[10 * i + 8], name))).toEqual(
      Array(5).fill(1),
    );
  });
});

test.each([100, 210])('speech near %i Hz seldom gives a note, and then only its own', (pitch) => {
  const readings = heard(atLevel(-28, speech(RATE, 4, pitch, 1)));
  expect(readings.filter((pitches) => pitches.length > 0).length).toBeLessThan(readings.length / 3);
  expect(readings.flat().filter((each) => Math.abs(Math.log(each / pitch)) > 0.26)).toEqual([]);
});

test('each tone is a true octave of its note, and as strong as that note is loud', () => {
  const notes = { A4: -30, C5: -38, E5: -43 };
  const parts = Object.entries(notes).map(([name, level]) => chord(RATE, 1, name, 'sine', level));
  const tones = tonesFor(parts.reduce(mix), 3, CELL).at(-1);
  expect(tones.map(({ note }) => note.frequency)).toEqual(
    [110, 130.8, 164.8].map((frequency) => expect.closeTo(frequency, 1)),
  );
  const [first, second, third] = tones.map(({ multiple }) => multiple);
  expect([first > second, second > third, third > 1]).toEqual([true, true, true]);
});

test('the last note of a chord becomes the first tone, and the others are turned off', () => {
  const others = join(chord(RATE, 0.8, 'A3 C4', 'flute', -26), silence(RATE, 1.6));
  const readings = tonesFor(mix(others, chord(RATE, 2.4, 'E4', 'flute', -32)), 3, CELL);
  expect(isNear(readings[12][2].note.pitch, 'E4')).toBe(true);
  expect(isNear(readings.at(-1)[0].note.pitch, 'E4')).toBe(true);
  expect(readings.at(-1).map(({ multiple }) => multiple > 0)).toEqual([true, false, false]);
});

test('a single tone takes the strongest note, and stays on one of several equals', () => {
  const later = join(silence(RATE, 0.8), chord(RATE, 0.8, 'E4', 'flute', -27));
  const tones = tonesFor(mix(chord(RATE, 1.6, 'A3 C4', 'flute'), later), 1, DISH).flat();
  expect(new Set(tones.slice(5, 16).map(({ note }) => Math.round(note.pitch))).size).toBe(1);
  expect(isNear(tones.at(-1).note.pitch, 'E4')).toBe(true);
});

test('a voice that wanders round 404 Hz stays an octave down', () => {
  const pitchAt = (time) => 404 * (1 - 0.02 * Math.cos(2.5 * time) + 0.01 * Math.sin(35 * time));
  const tones = tonesFor(atLevel(-35, voice(RATE, 4, pitchAt, VOWELS.ah)), 1, DISH).flat();
  for (const { note } of tones.slice(6)) expect(Math.abs(note.frequency - 202)).toBeLessThan(6);
});
