import { html, type TemplateResult } from 'lit';
import { encode } from 'uqr';

const QUIET_MODULES = 3;

export function qrCode(link: string): TemplateResult {
  const { data, size } = encode(link, { ecc: 'M', border: QUIET_MODULES });
  const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return html`<svg viewBox="0 0 ${size} ${size}" role="img" aria-label="QR code of the link">
    <path d=${modules.join('')} />
  </svg>`;
}
