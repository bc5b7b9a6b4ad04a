import { render } from 'lit';
import { formatHundredths, formatNumber } from '../../../core/numbers.ts';
import { rightEdgeOf } from '../../../physics/tank/grid.ts';
import { interferenceIn, nodalLines } from '../../../physics/tank/interference.ts';
import type { TankModel } from '../../../physics/tank/model.ts';
import type { Point } from '../../../physics/tank/objects.ts';
import { MAX_RAY_SOURCES, raySources, traceRays } from '../../../physics/tank/rays.ts';
import { greatestAspect } from '../../../render/liquid/looks/picture-grid.ts';
import { keepUnits } from '../../../ui/keep-units.ts';
import { ObjectsSurround } from '../drawing/objects-surround.ts';
import type { Tank } from '../types.ts';
import type { PathPoint, Paths } from './path-point.ts';
import { text } from './strings.ts';
import './theory-overlay.css';
import { TheoryPainter } from './theory-painter.ts';

function raysNote(model: TankModel): string | undefined {
  const words = text().rays;
  const { length } = raySources(model);
  if (length === 0) return words.noSource;
  if (length > MAX_RAY_SOURCES) return words.tooMany(String(MAX_RAY_SOURCES));
  return model.objects.some(({ kind }) => kind === 'slits') ? words.gaps : undefined;
}

function nodesOf(model: TankModel): { lines: Point[][]; note?: string } {
  const words = text().nodes;
  const pattern = interferenceIn(model);
  if (typeof pattern === 'string') return { lines: [], note: words[pattern] };
  const lines = nodalLines(
    pattern,
    model.wavelength,
    model.setup.width + 2 * rightEdgeOf(model.grid),
  );
  if (lines.length === 0)
    return { lines, note: pattern.count === 2 ? words.tooClose : words.tooNarrow };
  if (model.setup.edges === 'reflecting') return { lines, note: words.echoes };
  return { lines, note: pattern.count === 2 ? undefined : words.farAway };
}

function pathsNote(paths: Paths | string): string {
  if (typeof paths === 'string') return paths;
  const difference = formatNumber(paths.difference, 4);
  return text().paths.difference(difference, formatHundredths(paths.wavelengths));
}

/** Draws the parts of the theory that the user has asked for over the stage, and says where they do not apply. */
export class TheoryOverlay {
  readonly element = document.createElement('div');

  private readonly canvas = document.createElement('canvas');
  private readonly note = document.createElement('p');
  private stopWatching: (() => void) | undefined;
  /** The paths that are drawn, as JSON. */
  private drawnPaths = '';
  private isDue = false;
  /** The theory at the size of a saved picture. It is kept for all the frames of a video. */
  private saved: HTMLCanvasElement | undefined;

  constructor(
    private readonly tank: Tank,
    private readonly pathPoint: PathPoint,
  ) {
    const { element, canvas, note } = this;
    element.className = 'tank-theory';
    element.hidden = true;
    note.role = 'status';
    element.append(canvas, note);
    tank.simulation.display.stage.addOverlay(this);
    tank.simulation.observers.add({ changed: () => this.followSetting() });
    const sizes = new ResizeObserver(() => this.redraw());
    sizes.observe(element);
    tank.host.signal.addEventListener('abort', () => sizes.disconnect());
  }

  /** Shows the point P with its paths, until the function that it returns is called. */
  showPaths(measured?: () => void): () => void {
    const stop = this.pathPoint.watch({
      measured: () => {
        if (JSON.stringify(this.pathPoint.paths) !== this.drawnPaths) this.redraw();
        measured?.();
      },
    });
    this.redraw();
    return () => {
      stop();
      this.redraw();
    };
  }

  /** Several changes in one task are drawn once. */
  redraw(): void {
    if (this.isDue) return;
    this.isDue = true;
    queueMicrotask(() => {
      this.isDue = false;
      if (this.tank.simulation.settings) this.draw();
    });
  }

  private paint(canvas: HTMLCanvasElement, pixels: number): void {
    const { model, settings, display } = this.tank.simulation;
    const size = this.element.clientHeight;
    canvas.width = Math.round(pixels * greatestAspect(model.grid));
    canvas.height = pixels;
    if (size === 0) return;
    const context = canvas.getContext('2d')!;
    context.scale(pixels / size, pixels / size);
    const painter = new TheoryPainter(context, display.stage.projection, size);
    if (settings.nodes) painter.nodalLines(nodesOf(model).lines);
    if (settings.rays) painter.rays(traceRays(model));
    const { paths, isWatched } = this.pathPoint;
    if (isWatched && typeof paths !== 'string') painter.paths(paths);
  }

  private followSetting(): void {
    if (this.tank.simulation.settings.paths) this.stopWatching ??= this.showPaths();
    else {
      this.stopWatching?.();
      this.stopWatching = undefined;
    }
  }

  private draw(): void {
    const { element, canvas, note, pathPoint } = this;
    const { model, settings, display } = this.tank.simulation;
    element.hidden = !(settings.rays || settings.nodes || pathPoint.isWatched);
    this.saved = undefined;
    const { surround } = display.stage;
    if (surround instanceof ObjectsSurround)
      surround.theory = element.hidden ? undefined : (pixels) => this.pictureToSave(pixels);
    if (element.hidden) return;
    this.drawnPaths = JSON.stringify(pathPoint.paths);
    const nodes = settings.nodes ? nodesOf(model) : undefined;
    // The stage has room for one line. Why something is missing matters more than a warning about what is drawn.
    const words =
      [
        pathPoint.isWatched && pathsNote(pathPoint.paths),
        nodes?.lines.length === 0 && nodes.note,
        settings.rays && raysNote(model),
        nodes?.note,
      ].find((each) => typeof each === 'string') ?? '';
    note.className = words ? 'shown' : '';
    render(keepUnits(words), note);
    this.paint(canvas, Math.round(element.clientHeight * devicePixelRatio));
  }

  private pictureToSave(pixels: number): HTMLCanvasElement {
    if (this.saved?.height !== pixels) {
      this.saved = document.createElement('canvas');
      this.paint(this.saved, pixels);
    }
    return this.saved;
  }
}
