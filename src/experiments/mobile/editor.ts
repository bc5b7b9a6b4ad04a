import { html } from 'lit';
import type { SessionHost, Slots } from '../../core/experiment.ts';
import { formatNumber } from '../../core/numbers.ts';
import {
  ARM_LIMITS,
  childrenOf,
  readArms,
  withoutArm,
  writeArms,
  type Arm,
} from '../../physics/mechanics/arms.ts';
import { captionedButton } from '../../ui/button.ts';
import { control } from '../../ui/controls.ts';
import { stageUndoButtons } from '../../kits/undo/buttons.ts';
import { edits } from './history.ts';
import { armSpecs } from './settings.ts';
import { text } from './strings.ts';

/** The controls that rebuild a mobile, one chosen arm at a time. */
export class Editor {
  /** The selected arm. After another scene is loaded, the mobile may have no such arm. */
  private wanted = 0;

  constructor(private readonly host: SessionHost) {
    edits.watch(host);
  }

  /** The index of the selected arm in a mobile with `count` arms. */
  chosen(count: number): number {
    return Math.min(this.wanted, count - 1);
  }

  choose(arm: number): void {
    this.wanted = arm;
    // Applying the same settings redraws the stage and the controls.
    this.host.adjust({});
  }

  slots(): Slots {
    const arms = readArms(String(this.host.settings().arms))!;
    const at = this.chosen(arms.length);
    const slider = (name: 'mass' | 'length'): unknown =>
      control(armSpecs[name], arms[at][name], [], (value, way) =>
        this.host.adjust({ arms: writeArms(arms.with(at, { ...arms[at], [name]: value })) }, way),
      );
    const which = text().which(formatNumber(at + 1), formatNumber(arms.length));
    return {
      overlay: stageUndoButtons(() => edits.history),
      main: [slider('mass'), slider('length')],
      toolbar: html`${captionedButton('next', which, () => this.choose((at + 1) % arms.length))}
      ${captionedButton('plus', text().addCaption, () => this.add(arms, at), { label: text().add })}
      ${captionedButton('minus', text().removeCaption, () => this.remove(arms, at), { label: text().remove })}`,
    };
  }

  private build(step: 'add' | 'remove', arms: readonly Arm[]): void {
    edits.change(() => text().steps[step], { arms: writeArms(arms) });
  }

  private add(arms: readonly Arm[], parent: number): void {
    const { count, fan } = ARM_LIMITS;
    if (arms.length === count) return this.host.notify(() => text().tooMany(formatNumber(count)));
    if (childrenOf(arms, parent).length === fan)
      return this.host.notify(() => text().fanFull(formatNumber(fan)));
    this.wanted = arms.length;
    this.build('add', [
      ...arms,
      { parent, mass: armSpecs.mass.default, length: armSpecs.length.default },
    ]);
  }

  private remove(arms: readonly Arm[], removed: number): void {
    const rest = withoutArm(arms, removed);
    if (rest.length === 0) return this.host.notify(() => text().lastArm);
    this.wanted = Math.max(0, arms[removed].parent);
    this.build('remove', rest);
  }
}
