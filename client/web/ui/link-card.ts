import { html, type TemplateResult } from 'lit';
import { INVITATION } from '../../../shared/words/en/invitation.ts';
import { say } from '../../../shared/words/say.ts';
import { qrCode } from './qr-code.ts';
import './share-button.ts';
import './link-card.css';

/** The three ways to hand over a link: a `message` to share, a QR code, and a code to type. */
export const linkCard = (code: string, link: string, message: string): TemplateResult =>
  html`<div class="link-card">
    <share-button label=${say(INVITATION.shareLink)} .text=${message}></share-button>
    <div class="qr">${qrCode(link)}</div>
    <p class="code">${code}</p>
    <small class="link">${link}</small>
  </div>`;
