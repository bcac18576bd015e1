import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { WAITING } from '../../../../shared/words/en/waiting.ts';
import { say } from '../../../../shared/words/say.ts';
import type { DuelView } from '../../device/device.ts';
import { markContestRead } from '../../device/mark-read.ts';
import { lantern, playerGhost } from '../../ui/actors.ts';
import { playerText } from '../../ui/player-name.ts';
import type { Waiting } from './waiting.ts';

const DETAILS: Partial<Record<string, string>> = { unsent: WAITING.unsent, refused: WAITING.refused };
const RESULTS: Partial<Record<string, string>> = {
  won: WAITING.wonDuel,
  lost: WAITING.lostDuel,
  drawn: WAITING.drewDuel,
};

/** A duel to answer, play, send or put right. */
export function duelToAnswer({ id, opponent, result: { kind } }: DuelView): Waiting {
  const title = kind === 'open' ? WAITING.wantsDuel : WAITING.yourDuel;
  return {
    href: kind === 'to-play' ? pageUrl('/', { duel: id }) : pageUrl('/duels/:id', { id }),
    face: opponent === null ? lantern() : playerGhost(opponent),
    title: opponent === null ? say(WAITING.yourDuelByLink) : say(title, { name: playerText(opponent) }),
    detail: say(DETAILS[kind] ?? WAITING.oneAttempt),
  };
}

/** Its result, once that is sure. */
export function duelSettled({ id, opponent, result }: DuelView): Waiting[] {
  const title = RESULTS[result.kind];
  if (!title || !opponent || !result.isConfirmed) return [];
  const [href, detail] = [
    pageUrl('/duels/:id', { id }),
    say(WAITING.against, { name: playerText(opponent) }),
  ];
  return [
    {
      href,
      face: playerGhost(opponent),
      title: say(title),
      detail,
      opened: () => void markContestRead(id),
    },
  ];
}
