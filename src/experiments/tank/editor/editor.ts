import { html, nothing } from 'lit';
import type { Slots } from '../../../core/experiment.ts';
import { keepsToScene } from '../../../core/scenes.ts';
import { stageUndoButtons } from '../../../kits/undo/buttons.ts';
import type { Point } from '../../../physics/tank/objects.ts';
import type { Touch } from '../../../render/pointer-input.ts';
import { icon } from '../../../ui/icons.ts';
import { showMovers } from '../drawing/movers.ts';
import { specs, type TankSettings } from '../settings.ts';
import type { Tank } from '../types.ts';
import { cautionsOf } from './cautions.ts';
import './editor.css';
import { draw, grab, type Gesture } from './gestures.ts';
import { edits } from './history.ts';
import { ObjectList } from './object-list.ts';
import { EditorOverlay } from './overlay.ts';
import { newObject, type ItemId } from './palette.ts';
import { drawingPanel, objectPanel, palettePanel } from './panels.ts';
import { text } from './strings.ts';

/** `choosing` has the palette open, and `drawing` makes the next stroke a barrier. */
type Mode = 'arranging' | 'choosing' | 'drawing';

const IGNORED: Touch = { move: () => undefined, lift: () => undefined };

/** Lets the user add, move and delete the tank's objects. Each change goes through the settings. */
export class TankEditor {
  private readonly list: ObjectList;
  private readonly overlay: EditorOverlay;
  private mode: Mode = 'arranging';
  /** While one finger edits, any other is ignored. */
  private isHeld = false;

  constructor(readonly tank: Tank) {
    const { host, simulation } = tank;
    this.list = new ObjectList(host, () => this.enter('arranging'));
    this.overlay = new EditorOverlay(simulation, this.list, host.signal);
    showMovers(simulation);
    edits.watch(host);
    simulation.display.stage.grab = (across, up) => this.land(across, up);
    host.on('change', () => this.overlay.redraw());
    host.on('start', () => {
      this.mode = 'arranging';
      this.list.select(undefined);
    });
    const { signal } = host;
    addEventListener('keydown', (event) => this.closeOnEscape(event), { signal });
    // After a move through the browser's history, Back may not lead to the tank that was left.
    addEventListener('popstate', () => (this.list.isEdited = false), { signal });
  }

  /** If a scene has replaced what the user built, it says how to get that back. Each scene has its own entry in the browser's history. */
  started(settings: TankSettings): void {
    // A lesson has no Undo button.
    if (
      this.list.isEdited &&
      keepsToScene(specs, settings) &&
      document.querySelector('minamo-undo')
    )
      this.tank.host.notify(() => text().replaced);
    this.list.isEdited = false;
  }

  /** A sentence for each kind of object that cannot work as it is placed. */
  cautions(): string[] {
    return cautionsOf(this.tank.simulation.model);
  }

  slots(): Omit<Slots, 'graphs' | 'legend'> {
    if (!this.list.isEditable) return {};
    const isOpen = this.mode === 'choosing';
    return {
      toolbar: html`${stageUndoButtons(() => edits.history)}<button
          class="button tank-add"
          aria-label=${isOpen ? nothing : text().addObject}
          aria-expanded=${isOpen}
          @click=${() => this.enter(isOpen ? 'arranging' : 'choosing')}
        >
          ${icon(isOpen ? 'close' : 'plus')}${isOpen ? text().close : text().add}
        </button>`,
      main: this.panel(),
    };
  }

  private panel(): unknown {
    const { list, mode } = this;
    if (mode === 'choosing') return palettePanel((item) => this.choose(item));
    if (mode === 'drawing') return drawingPanel(() => this.enter('arranging'));
    const { selection } = list;
    if (!selection) return nothing;
    return objectPanel(list, selection.index, selection.object, () => this.focusStage());
  }

  private enter(mode: Mode): void {
    this.mode = mode;
    this.overlay.redraw();
    this.tank.host.refresh();
  }

  private closeOnEscape({ key }: KeyboardEvent): void {
    if (key !== 'Escape' || this.mode === 'arranging' || document.querySelector('dialog[open]'))
      return;
    this.enter('arranging');
    document.querySelector<HTMLElement>('.tank-add')?.focus({ preventScroll: true });
  }

  /** For when the button that has the keyboard's focus is about to be removed. */
  private focusStage(): void {
    this.tank.simulation.display.stage.element.focus({ preventScroll: true });
  }

  private choose(item: ItemId): void {
    const { list } = this;
    if (item !== 'path') {
      if (list.add(newObject(item, list.objects, list.bounds))) this.overlay.focus();
    } else if (!list.refuses()) {
      list.select(undefined);
      this.enter('drawing');
      this.focusStage();
    }
  }

  private land(across: number, up: number): Touch | undefined {
    if (this.isHeld) return IGNORED;
    if (!this.list.isEditable) return undefined;
    const { stage } = this.tank.simulation.display;
    const gesture = this.gestureAt(stage.projection.toLiquid(across, up));
    if (!gesture) return undefined;
    this.isHeld = true;
    return {
      move: (...to) => gesture.move(stage.projection.toLiquid(...to)),
      lift: (cancelled) => {
        this.isHeld = false;
        gesture.lift(cancelled);
      },
    };
  }

  private gestureAt(point: Point): Gesture | undefined {
    const { list, overlay } = this;
    if (this.mode !== 'drawing') return grab(list, point, overlay.finger);
    const show = (points: readonly Point[]): void => {
      overlay.stroke = points;
      overlay.redraw();
    };
    return draw(point, list.bounds.width, overlay.finger, show, (points) => {
      if (this.mode === 'drawing') list.add({ kind: 'path', points });
    });
  }
}
