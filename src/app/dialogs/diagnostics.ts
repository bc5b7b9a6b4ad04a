import { html, type TemplateResult } from 'lit';
import { backendOf } from '../../core/experiment.ts';
import { formatNumber } from '../../core/numbers.ts';
import { BACKEND_NAMES } from '../../core/solver.ts';
import { text as storageText } from '../../platform/strings.ts';
import { VERSION } from '../../platform/version.ts';
import { button } from '../../ui/button.ts';
import { choice } from '../../ui/controls.ts';
import type { Choices } from '../preferences.ts';
import type { DialogHost } from './contract.ts';
import { choose } from './menu.ts';
import { text } from './strings.ts';

const NOT_KNOWN = '–';

/** The report's entries, as pairs of a name and a value. */
function entriesOf({ lab, device }: DialogHost): [string, string][] {
  const words = text().diagnostics;
  const session = lab.current?.session;
  const { grid, picture, frameTime } = session?.diagnostics() ?? {};
  const { adapter, kernel } = session?.recovery?.solver ?? {};
  const facts: [string, string | undefined][] = [
    [words.backend, session && BACKEND_NAMES[backendOf(session)]],
    [words.adapter, adapter],
    ...(kernel ? [[words.kernel, kernel] satisfies [string, string]] : []),
    [words.grid, grid?.join(' × ')],
    [words.picture, picture ? `${picture} × ${picture} px` : undefined],
    [words.frameTime, frameTime ? `${formatNumber(1000 * frameTime)} ms` : undefined],
    [words.losses, String(lab.backendSupervisor.choice.losses)],
    [words.version, VERSION],
    [words.offline, words.offlineStates[device.offline.state]],
    [words.storage, storageText().storage[device.preferences.health]],
    [words.screen, `${innerWidth} × ${innerHeight} px, × ${formatNumber(devicePixelRatio)}`],
    [words.browser, navigator.userAgent],
    [words.link, location.search + lab.fragment],
    [words.notices, lab.notices.all.map((notice) => notice.message()).join(' ')],
  ];
  return facts.map(([name, value]) => [name, value || NOT_KNOWN]);
}

export function diagnostics(host: DialogHost): TemplateResult {
  const { lab, device } = host;
  const words = text().diagnostics;
  const facts = entriesOf(host);
  const use = async (backend: Choices['backend']): Promise<void> => {
    const wanted = backend === 'auto' ? undefined : backend;
    await lab.useBackend(wanted);
    if (!wanted || (lab.current && backendOf(lab.current.session) === wanted))
      return choose(host, 'backend', backend);
    // The notice of the refusal ends when the earlier back end is restored.
    host.setStatus(lab.notices.all.at(-1)?.message ?? '');
    await lab.useBackend(device.backend);
  };
  const report = ['Minamo', ...facts.map((fact) => fact.join(': '))].join('\n');
  const backends = { auto: words.automatic, ...BACKEND_NAMES };
  return html`
    <div class="dialog-row">
      ${choice(words.computeWith, backends, device.backend ?? 'auto', (to) => lab.reportFailure(use(to)))}
      ${button(words.copy, () => host.copy(report, host.querySelector('dl')!), 'copy')}
      ${button(text().benchmark.title, () => host.show('benchmark'), 'stopwatch')}
    </div>
    <dl>
      ${facts.map(
        ([name, value]) =>
          html`<dt>${name}</dt>
            <dd>${value}</dd>`,
      )}
    </dl>
  `;
}
