import { afterEach, expect, test, vi } from 'vitest';
import { Installer } from '../../src/platform/install.ts';

afterEach(() => vi.unstubAllGlobals());

function device({ userAgent = 'Android', maxTouchPoints = 5, standalone = false } = {}) {
  const window = new EventTarget();
  const persist = vi.fn(() => Promise.reject(new Error('Storage is blocked.')));
  vi.stubGlobal('navigator', { userAgent, maxTouchPoints, storage: { persist } });
  vi.stubGlobal('isSecureContext', true);
  vi.stubGlobal('matchMedia', () => ({ matches: standalone }));
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  return { window, persist, installer: new Installer() };
}

test.each([
  [{ userAgent: 'iPhone; like Mac OS X' }, 'ios'],
  [{ userAgent: 'Macintosh; Intel Mac OS X' }, 'ios'],
  [{ userAgent: 'Macintosh; Intel Mac OS X', maxTouchPoints: 0 }, 'menu'],
  [{ userAgent: 'iPhone; like Mac OS X', standalone: true }, 'installed'],
])('%j installs by way of %s', (traits, way) => {
  expect(device(traits).installer.way).toBe(way);
});

test('the browser’s offer serves once, and only an installed app asks to keep its storage', async () => {
  const { window, persist, installer } = device();
  const ways = [];
  installer.addEventListener('change', () => ways.push(installer.way));
  const prompt = vi.fn();
  const offer = Object.assign(new Event('beforeinstallprompt', { cancelable: true }), { prompt });
  window.dispatchEvent(offer);
  await installer.prompt();
  await installer.prompt();
  expect(offer.defaultPrevented).toBe(true);
  expect(prompt).toHaveBeenCalledOnce();
  expect(persist).not.toHaveBeenCalled();

  window.dispatchEvent(new Event('appinstalled'));
  expect(ways).toEqual(['prompt', 'menu', 'installed']);
  expect(persist).toHaveBeenCalledOnce();
});
