import { nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { button } from '../button.ts';
import { LightElement } from '../light-element.ts';
import { text } from './strings.ts';

/** What runs the experiment. It sends a `change` event when it plays or pauses. */
export interface Player extends EventTarget {
  readonly playing: boolean;
  play(): void;
  pauseAtCrest(): void;
}

/** Play and Pause for an enlarged graph, which covers the toolbar. It is empty without a player. */
export class PlayButton extends LightElement {
  @property({ attribute: false }) player: Player | undefined;

  protected override render(): unknown {
    const { player } = this;
    if (!player) return nothing;
    return player.playing
      ? button(text().pause, () => player.pauseAtCrest(), 'pause')
      : button(text().play, () => player.play(), 'play');
  }
}
