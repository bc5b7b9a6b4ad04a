import { readQuery } from '../core/link.ts';
import { setLocale } from '../core/numbers.ts';
import { excerpt } from '../core/settings.ts';
import { BACKENDS, type Backend } from '../core/solver.ts';
import {
  LANGUAGES,
  preferredLanguage,
  setLanguage,
  type Language,
  type LazyText,
} from '../core/text.ts';
import { loadLanguage } from '../platform/download.ts';
import { Installer } from '../platform/install.ts';
import { Offline } from '../platform/offline.ts';
import { ScreenControl } from '../platform/screen-control.ts';
import { setMotion } from '../platform/motion.ts';
import { setTheme } from '../platform/theme.ts';
import type { Lab } from './lab.ts';
import { Preferences, type Choices } from './preferences.ts';
import { text } from './strings.ts';

/** The choices that a link's query can make, by their keys there. */
const QUERY_KEYS = { language: 'lang', backend: 'backend' } as const;

/**
 * What belongs to the device rather than to an experiment. Sends `change`, and `language`
 * when the user has chosen a language that `showLanguage` should then load.
 */
export class Device extends EventTarget {
  readonly preferences = new Preferences();
  readonly offline = new Offline();
  readonly installer = new Installer();
  readonly screenControl = new ScreenControl();
  /** What was wrong with the link's query, or with what was stored. */
  readonly warnings: LazyText[] = [];

  /** A link outranks what is stored, for this visit alone. */
  private readonly inLink: { language?: Language; backend?: Backend };
  /** The query's keys that the user has chosen against. */
  private readonly overruled = new Set<string>();

  constructor() {
    super();
    const query = readQuery(location.search);
    const [lang, backend] = [query.get('lang')?.trim(), query.get('backend')?.trim()];
    this.inLink = {
      language: LANGUAGES.find((known) => known === lang?.toLowerCase().split('-')[0]),
      backend: BACKENDS.find((known) => known === backend?.toLowerCase()),
    };
    setLocale(navigator.language);
    this.applyLanguage();
    this.applyAppearance();

    if (lang && !this.inLink.language) {
      this.warnings.push(() => text().unknownLanguage(excerpt(lang), LANGUAGES.join(', ')));
    }
    if (backend && !this.inLink.backend) {
      this.warnings.push(() => text().unknownBackend(excerpt(backend), BACKENDS.join(', ')));
    }
    if (this.preferences.health === 'corrupt') this.warnings.push(() => text().corruptStorage);
    addEventListener('popstate', () => this.removeOverruledKeys());
    for (const part of [this.offline, this.installer, this.screenControl]) {
      part.addEventListener('change', () => this.dispatchEvent(new Event('change')));
    }
  }

  /** Undefined for the best that works. */
  get backend(): Backend | undefined {
    const backend = this.inLink.backend ?? this.preferences.choices.backend;
    return backend === 'auto' ? undefined : backend;
  }

  /** It takes effect whether or not it can be stored. */
  choose<Name extends keyof Choices>(name: Name, value: Choices[Name]): void {
    this.preferences.set({ [name]: value });
    if (name === 'language' || name === 'backend') this.overrule(name);
    if (name === 'language') this.dispatchEvent(new Event('language'));
    this.applyAppearance();
    this.dispatchEvent(new Event('change'));
  }

  /** Shows the browser's install dialog. A failure becomes one of the lab's notices. */
  promptToInstall(lab: Lab): void {
    lab.reportFailure(this.installer.prompt(), (cause) => text().notInstalled(cause));
  }

  /** Downloads the chosen language, and then shows it. If that fails, the present one stays. */
  async showLanguage(): Promise<void> {
    const { language } = this;
    await loadLanguage(language);
    // The user may have chosen again during the download.
    if (language === this.language) this.applyLanguage();
    this.dispatchEvent(new Event('change'));
  }

  private get language(): Language {
    const chosen = this.inLink.language ?? this.preferences.choices.language;
    return chosen === 'auto' ? preferredLanguage(navigator.languages) : chosen;
  }

  private overrule(name: keyof typeof QUERY_KEYS): void {
    this.inLink[name] = undefined;
    this.overruled.add(QUERY_KEYS[name]);
    this.removeOverruledKeys();
  }

  /** Removes the overruled keys from the address, so that a reload keeps the user's choice. */
  private removeOverruledKeys(): void {
    const url = new URL(location.href);
    const others = [...url.searchParams].filter(
      ([key]) => !this.overruled.has(key.trim().toLowerCase()),
    );
    if (others.length === [...url.searchParams].length) return;
    url.search = new URLSearchParams(others).toString();
    history.replaceState(history.state, '', url);
  }

  private applyLanguage(): void {
    document.documentElement.lang = this.language;
    setLanguage(this.language);
  }

  private applyAppearance(): void {
    const { choices } = this.preferences;
    setTheme(choices.theme);
    setMotion(choices.motion);
  }
}
