import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    setUp: (frequency: string) => `The frequency is ${frequency} Hz.`,
    frequency: 'Frequency (Hz)',
    wavelength: 'Wavelength (mm)',
    incidence: 'Angle of incidence (°)',
    normal: 'Normal',
  },
  ja: {
    setUp: (frequency) => `振動数は ${frequency} Hz です。`,
    frequency: '振動数 (Hz)',
    wavelength: '波長 (mm)',
    incidence: '入射角 (°)',
    normal: '法線',
  },
});
