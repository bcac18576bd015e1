// Line icons on a 24 × 24 grid. Each is its own constant, so that the build drops the unused.
import { html, type TemplateResult } from 'lit';

/** A decorative icon in the colour of the text. Its button or link carries the name. */
export const icon = (path: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

export const TICKET_ICON = 'M3 6h18v4a2 2 0 0 0 0 4v4H3v-4a2 2 0 0 0 0-4zM15 10v0M15 14v0';
export const BELL_ICON = 'M4 17c2-2 2-4 2-7a6 6 0 0 1 12 0c0 3 0 5 2 7zM10 21h4';
export const TROPHY_ICON = 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8';
export const GHOST_ICON = 'M5 21V10a7 7 0 0 1 14 0v11l-3.5-2-3.5 2-3.5-2zM10 10v1M14 10v1';
export const DICE_ICON = 'M8 4h8q4 0 4 4v8q0 4-4 4H8q-4 0-4-4V8q0-4 4-4zM8.5 8.5v0M12 12v0M15.5 15.5v0';
export const SLIDERS_ICON = 'M4 8h16M4 16h16M9 5v6M15 13v6';
export const SEARCH_ICON = 'M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5 21 21';
export const PLAY_ICON = 'M7 5v14l12-7z';
export const PAUSE_ICON = 'M8 5v14M16 5v14';
export const CLOSE_ICON = 'M6 6l12 12M18 6 6 18';
export const SHARE_ICON = 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2';
export const DOWNLOAD_ICON = 'M12 3v12M8 11l4 4 4-4M5 20h14';
