import { LitElement } from 'lit';

/** Renders into the page itself, so that one stylesheet serves all and scripts can find anything. */
export class LightElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
