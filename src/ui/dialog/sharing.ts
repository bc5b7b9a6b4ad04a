import { html, nothing, type TemplateResult } from 'lit';
import { qrCode } from '../qr-code.ts';
import { button, primaryButton } from '../button.ts';
import type { Dialog } from './dialog.ts';
import { text } from './strings.ts';

/** The app's address with this fragment. It omits the query, which belongs to this device. */
export function linkTo(fragment: string): string {
  return Object.assign(new URL(location.href), { search: '', hash: fragment }).href;
}

export function reachesOthers({ protocol, hostname }: Location): boolean {
  return protocol !== 'file:' && !/^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);
}

/** A link, as a QR code and in words. `first` goes above the words. */
export function sharing(
  host: Pick<Dialog, 'copy' | 'querySelector'>,
  fragment: string,
  hint: string,
  first: unknown = nothing,
): TemplateResult {
  const words = text().share;
  const url = linkTo(fragment);
  const copy = (): Promise<void> => host.copy(url, host.querySelector('.link')!);
  // Closing the share sheet is the user's choice. After any other failure the link is copied.
  const send = (): Promise<void> =>
    navigator
      .share({ url })
      .catch((error: Error) => (error.name === 'AbortError' ? undefined : copy()));
  return html`
    ${qrCode(url, words.code)}
    <div class="beside-code">
      ${first}
      <p class="hint">${reachesOthers(location) ? hint : words.local}</p>
      <p class="link filled">${url}</p>
      <div class="dialog-row">
        ${primaryButton(words.copy, copy, 'copy')}
        ${'share' in navigator ? button(words.send, send, 'share') : nothing}
      </div>
    </div>
  `;
}
