import { html, type TemplateResult } from 'lit';
import type { Experiment } from '../../core/experiment.ts';
import { explanation } from '../../ui/explanation.ts';
import { openSolver } from '../../runtime/open-solver.ts';
import { SolverHost } from '../../runtime/solver-host.ts';
import { latticeLoaders } from '../../solvers/lattice/backends.ts';
import { text } from './explain/strings.ts';
import { TunnelSession } from './session.ts';
import { specs, type TunnelSettings } from './settings.ts';

function explain(): TemplateResult {
  return explanation({
    ...text(),
    formulas: [
      html`<span>∂<var>u</var>/∂<var>t</var> + (<var>u</var>·∇)<var>u</var> =</span>
        <span>−∇<var>p</var>/<var>ρ</var> + <var>ν</var>∇²<var>u</var>,</span>
        <span>∇·<var>u</var> = 0</span>`,
      html`<span>Re = <var>Uc</var>/<var>ν</var>,</span>
        <span><var>C</var> = <var>F</var> / (½<var>ρU</var>²<var>c</var>),</span>
        <span>St = <var>fc</var>/<var>U</var></span>`,
    ],
  });
}

export const tunnel: Experiment<TunnelSettings> = {
  specs,
  loadExplanation: async () => explain,
  async createSession(host, settings) {
    const solvers = await SolverHost.open(
      (choice) => openSolver(latticeLoaders, choice, host.notify),
      host.backendChoice,
      host.signal,
    );
    const session = new TunnelSession(host, solvers);
    await session.startWith(settings);
    return session;
  },
};
