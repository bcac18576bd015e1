// The one way to show who a player is. Each takes a username, or the name of a deleted player.
import { html, type TemplateResult } from 'lit';
import { pageUrl } from '../../../shared/protocol/addresses.ts';
import { formatPlayer } from '../../../shared/protocol/display-names.ts';
import { DELETED_NAME } from '../../../shared/protocol/names.ts';
import './player-name.css';

/** The name, as a link to the player's profile. */
export function playerLink(username: string): TemplateResult {
  if (username === DELETED_NAME) return playerName(username);
  const href = pageUrl('/players/:username', { username });
  return html`<a class="player-link" href=${href}>${playerName(username)}</a>`;
}

/** The name where no link can go: inside another link or a button, or over a game. */
export const playerName = (username: string): TemplateResult =>
  html`<bdi translate="no">${playerText(username)}</bdi>`;

/** The name where no markup can go: a label, a title, a canvas or shared text. */
export const playerText = (username: string): string => formatPlayer(username);
