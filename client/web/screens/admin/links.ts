import { html, type TemplateResult } from 'lit';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import type { Dossier } from '../../../../shared/protocol/admin.ts';
import { modeOf } from '../../../../shared/maze-game/play-modes.ts';
import { digits } from './format.ts';

export const accountUrl = (player: string): string => pageUrl('/admin', { view: 'players', player });

export const accountLink = (username: string): TemplateResult =>
  html`<a href=${accountUrl(username)}>${username}</a>`;

/** "4,120 in rush". */
export const runName = (run: Dossier['runs'][number]): string =>
  `${digits(run.score)} in ${modeOf(run) ?? run.rules}`;
