import { html, type TemplateResult } from 'lit';
import { encode } from 'uqr';

/** Modules of white round the code. Scanners ask for four. */
const QUIET_ZONE = 4;

/** Black on white in either theme, since some scanners cannot read the reverse. Without a `mask`, it takes the best. */
export function qrCode(
  content: string | readonly number[],
  label: string,
  mask?: number,
): TemplateResult {
  const { size, data } = encode(content, { border: QUIET_ZONE, maskPattern: mask });
  const path = data
    .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
  return html`<svg
    class="qr-code"
    viewBox="0 0 ${size} ${size}"
    role="img"
    aria-label=${label}
    shape-rendering="crispEdges"
  >
    <rect width=${size} height=${size} fill="#fff" />
    <path d=${path} fill="#000" />
  </svg>`;
}
