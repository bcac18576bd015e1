// The one way to show who a player is. Each takes a username, or the name of a deleted player.
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { pageUrl } from '../../../shared/protocol/addresses.ts';
import { formatPlayer, handleOf } from '../../../shared/protocol/display-names.ts';
import { DELETED_NAME } from '../../../shared/protocol/names.ts';
import type { NamedPlayer } from '../../../shared/protocol/profiles.ts';
import { AppElement } from '../base/element.ts';
import { displayNameOf } from '../device/display-names.ts';
import { DeviceController } from '../device/snapshot.ts';
import './player-name.css';

export const profileUrl = (username: string): string => pageUrl('/players/:username', { username });

/** The name, as a link to the player's profile. */
export function playerLink(username: string): TemplateResult {
  if (username === DELETED_NAME) return playerName(username);
  return html`<a class="player-link" href=${profileUrl(username)}>${playerName(username)}</a>`;
}

/** The name where no link can go: inside another link or a button, or over a game. */
export const playerName = (username: string): TemplateResult =>
  html`<player-name .username=${username}></player-name>`;

/** The name where no markup can go: a label, a title, a canvas or shared text. */
export const playerText = (username: string): string => formatPlayer(username, displayNameOf(username));

/** For a reply that carries the display name. Anyone can choose any, so the username always stands by it. */
export function bothNames({ username, displayName }: NamedPlayer): TemplateResult {
  if (!displayName) return html`<bdi translate="no">${formatPlayer(username)}</bdi>`;
  return html`<bdi translate="no">${displayName}</bdi>
    <bdi class="handle" translate="no">${handleOf(username)}</bdi>`;
}

@customElement('player-name')
export class PlayerName extends AppElement {
  @property() username = '';
  protected readonly device = new DeviceController(this);

  protected override render(): TemplateResult {
    return bothNames({ username: this.username, displayName: displayNameOf(this.username) });
  }
}
