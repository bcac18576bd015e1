import { html, type TemplateResult } from 'lit';
import { encode } from 'uqr';
import { INVITATION } from '../../../shared/words/en/invitation.ts';
import { say } from '../../../shared/words/say.ts';

const QUIET_MODULES = 3;

export function qrCode(link: string, label = say(INVITATION.qrCode)): TemplateResult {
  const { data, size } = encode(link, { ecc: 'M', border: QUIET_MODULES });
  const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return html`<svg viewBox="0 0 ${size} ${size}" role="img" aria-label=${label}>
    <path d=${modules.join('')} />
  </svg>`;
}
