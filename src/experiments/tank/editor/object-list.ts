import type { SessionHost } from '../../../core/experiment.ts';
import type { ChangeOrigin } from '../../../core/settings.ts';
import { readObjects, writeObjects } from '../../../physics/tank/code.ts';
import {
  isPressing,
  MAX_OBJECTS,
  MAX_PRESSING,
  type TankObject,
} from '../../../physics/tank/objects.ts';
import { keptOnStage, passesRightEdge, storable } from './edits.ts';
import type { Bounds } from './fields.ts';
import { text } from './strings.ts';

/**
 * The objects as the user has left them, and which one is selected. It reads the settings that the controls
 * show, so it is ahead of the model while that is being rebuilt.
 */
export class ObjectList {
  /** Whether the user has changed the list since the tank last started. */
  isEdited = false;
  /** Whether the square's right edge stopped the latest change to the selected object. */
  isStopped = false;

  private code = '';
  private parsed: readonly TankObject[] = [];
  private selected: number | undefined;

  /** `onSelect` is called when another object is selected, or none, and when `isStopped` changes. */
  constructor(
    private readonly host: SessionHost,
    private readonly onSelect: () => void,
  ) {}

  get isEditable(): boolean {
    // There are no settings until the session has started.
    return 'objects' in this.host.settings() && this.host.canAdjust('objects');
  }

  get bounds(): Bounds {
    const { width, depth } = this.host.settings();
    return { width: Number(width), depth: Number(depth) };
  }

  get objects(): readonly TankObject[] {
    const code = String(this.host.settings().objects ?? '');
    if (code === this.code) return this.parsed;
    const { objects } = readObjects(code);
    // An undo, a link or a script has changed the list, and the index may be that of another object.
    const kindsOf = (list: readonly TankObject[]): string => list.map(({ kind }) => kind).join();
    if (kindsOf(objects) !== kindsOf(this.parsed)) this.selected = undefined;
    [this.code, this.parsed, this.isStopped] = [code, objects, false];
    return objects;
  }

  /** One that lies off the stage is given at the edge, where its first change will bring it. */
  get selection(): { readonly index: number; readonly object: TankObject } | undefined {
    const { objects, selected: index } = this;
    if (index === undefined || !this.isEditable) return undefined;
    return { index, object: keptOnStage(objects[index], this.bounds.width) };
  }

  select(index: number | undefined): void {
    if (index === this.selection?.index && index === this.selected) return;
    this.selected = index;
    this.isStopped = false;
    this.onSelect();
  }

  /** Says why, if there is no room for one more object of this kind. */
  refuses(object?: TankObject): boolean {
    const { objects, host } = this;
    const isFull = objects.length >= MAX_OBJECTS;
    const noFinger =
      object !== undefined &&
      isPressing(object) &&
      objects.filter(isPressing).length >= MAX_PRESSING;
    if (isFull) host.notify(() => text().full(String(MAX_OBJECTS)));
    else if (noFinger) host.notify(() => text().fullOfPressing(String(MAX_PRESSING)));
    return isFull || noFinger;
  }

  /** Adds it and selects it. False if it is refused. */
  add(object: TankObject): boolean {
    if (this.refuses(object)) return false;
    this.write([...this.objects, storable(object, this.bounds.width)]);
    this.select(this.objects.length - 1);
    return true;
  }

  /** It does nothing unless the object at `index` is still the selected one. */
  replace(index: number, object: TankObject, origin?: ChangeOrigin): void {
    if (index !== this.selection?.index) return;
    const stored = storable(object, this.bounds.width);
    this.write(
      this.objects.map((old, i) => (i === index ? stored : old)),
      origin,
    );
    if (this.isStopped === passesRightEdge(object, this.bounds.width)) return;
    this.isStopped = !this.isStopped;
    this.onSelect();
  }

  remove(index: number): void {
    this.select(undefined);
    this.write(this.objects.filter((_, i) => i !== index));
  }

  private write(objects: readonly TankObject[], origin?: ChangeOrigin): void {
    const code = writeObjects(objects);
    if (code === this.code) return;
    [this.code, this.parsed] = [code, objects];
    this.isEdited = true;
    this.host.adjust({ objects: code }, origin);
  }
}
