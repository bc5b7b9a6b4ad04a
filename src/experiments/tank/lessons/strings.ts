import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    setUp: (frequency: string, depth: string) =>
      `The frequency is ${frequency} Hz, and the tank is ${depth} mm deep.`,
    frequency: 'Frequency (Hz)',
    wavelength: 'Wavelength (mm)',
    incidence: 'Angle of incidence (°)',
  },
  ja: {
    setUp: (frequency, depth) => `振動数は ${frequency} Hz、水槽の深さは ${depth} mm です。`,
    frequency: '振動数 (Hz)',
    wavelength: '波長 (mm)',
    incidence: '入射角 (°)',
  },
});
