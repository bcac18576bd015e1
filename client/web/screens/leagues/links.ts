import { html, type TemplateResult } from 'lit';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { ROUND } from '../../../../shared/words/en/round.ts';
import { say } from '../../../../shared/words/say.ts';
import { navigate } from '../../base/router.ts';

export const VIEWS = ['rounds', 'table', 'seasons', 'members'] as const;
export type View = (typeof VIEWS)[number];

export const leagueUrl = (id: string, view: View = 'rounds', season?: number): string =>
  pageUrl('/leagues/:id', { id, view: view === 'rounds' ? undefined : view, season });

export const dayUrl = (id: string, date?: string): string => pageUrl('/leagues/:id', { id, date });

/** A league's name is anybody's text, in any script and direction. */
export const leagueName = ({ name }: { name: string }): TemplateResult =>
  html`<bdi translate="no">${name}</bdi>`;

/** `describedBy` tells one league's from another's. */
export const playButton = (roundId: string, look: string, describedBy: string): TemplateResult =>
  html`<button
    class="button primary ${look}"
    aria-describedby=${describedBy}
    @click=${() => navigate(pageUrl('/', { round: roundId }))}
  >
    ${say(ROUND.play)}
  </button>`;
