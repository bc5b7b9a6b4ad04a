/** Undo and redo for the bodies that are flung in or moved by hand. They are not in the settings. */
import type { SessionHost } from '../../core/experiment.ts';
import type { Body } from '../../physics/mechanics/bodies.ts';
import { historyOf, type UndoHistory } from '../../kits/undo/history.ts';
import type { OrbitsSettings } from './settings.ts';
import { text } from './strings.ts';

/** The bodies at one moment. */
export interface Snapshot {
  readonly settings: OrbitsSettings;
  readonly bodies: readonly Body[];
  /** Whether a finger has added or moved any of them. */
  readonly edited: boolean;
  /** Whether the bodies still follow the scene: none was added or moved, and the laws are unchanged. */
  readonly untouched: boolean;
}

type StepName = keyof ReturnType<typeof text>['steps'];

export const orbitsHistory = (): UndoHistory => historyOf('orbits');

/** The open session, or the last one. */
let openSession: { host: Pick<SessionHost, 'settings' | 'adjust'>; snapshot(): Snapshot };
/** The history of the student who has edited the bodies that are on the stage. */
let ownerHistory: UndoHistory | undefined;
/** What Undo or Redo has asked for, until the next start takes it. */
let pending: Snapshot | undefined;

/** Undo and Redo both exchange the bodies on the stage for those that the step holds. */
function addStep(history: UndoHistory, name: StepName, snapshot: Snapshot): void {
  const exchange = (): void => {
    claim();
    [pending, snapshot] = [snapshot, pending ?? openSession.snapshot()];
    const { settings } = pending;
    const { scene, speed } = openSession.host.settings();
    openSession.host.adjust(
      scene === settings.scene ? { count: settings.count } : { ...settings, speed },
    );
  };
  history.add({ name: () => text().steps[name], undo: exchange, redo: exchange });
}

/** Puts edited bodies into their editor's history, since they are about to be replaced. */
function keepEdited(): void {
  if (ownerHistory) addStep(ownerHistory, 'restart', openSession.snapshot());
  ownerHistory = undefined;
}

/** The present student is about to change the bodies, which may be another student's. */
function claim(): void {
  if (ownerHistory !== orbitsHistory()) keepEdited();
  ownerHistory = orbitsHistory();
}

/** Call it before a finger changes the bodies. */
export function recordEdit(name: StepName, before: Snapshot): void {
  claim();
  addStep(orbitsHistory(), name, before);
}

export function isRestoring(): boolean {
  return pending !== undefined;
}

/** Call it before each start. It returns the bodies to start with, if they are not the scene's. */
export function beforeStart(session: typeof openSession): Snapshot | undefined {
  const restored = pending;
  if (!restored) keepEdited();
  else if (!restored.edited) ownerHistory = undefined;
  pending = undefined;
  openSession = session;
  return restored;
}
