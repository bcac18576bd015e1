import type { TemplateResult } from 'lit';
import { canPlay } from '../../../../shared/maze-game/game.ts';
import { modeOf, modeTitle } from '../../../../shared/maze-game/play-modes.ts';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { fromNow } from '../../../../shared/words/dates.ts';
import { ROUND } from '../../../../shared/words/en/round.ts';
import { WAITING } from '../../../../shared/words/en/waiting.ts';
import { say } from '../../../../shared/words/say.ts';
import {
  type ChallengeView,
  listDuelsToAnswer,
  listNotifications,
  listProgress,
  listToAnswer,
  type Progress,
} from '../../device/device.ts';
import { listRoundsToPlay, type RoundView } from '../../device/leagues.ts';
import { markContestRead } from '../../device/mark-read.ts';
import { getSnapshot } from '../../device/snapshot.ts';
import { lantern, playerGhost } from '../../ui/actors.ts';
import { crest } from '../../ui/crest.ts';
import { withPace } from '../../ui/mode-name.ts';
import { playerText } from '../../ui/player-name.ts';
import { opponentOf } from '../challenges/sides.ts';
import { winnings } from '../challenges/wording.ts';
import { gameTitle } from './game-title.ts';
import { duelSettled, duelToAnswer } from './waiting-duels.ts';

/** Of challenges in each state, and of notifications. The tabs lead to the rest. */
const MOST_LISTED = 20;

/** Something that the player can pick up from the start screen. */
export interface Waiting {
  href: string;
  face: TemplateResult;
  title: string;
  detail: string;
  /** It starts a game at once, so it is a button named by its title. */
  isButton?: boolean;
  /** Called as it is opened. */
  opened?: () => void;
}

/** Paused games, then today's rounds, then duels and challenges to play or answer, then results that have not been read. */
export async function listWaiting(): Promise<Waiting[]> {
  const [games, duels, challenges, notifications, rounds] = await Promise.all([
    listProgress(),
    listDuelsToAnswer().catch(() => []),
    listToAnswer(MOST_LISTED).catch(() => []),
    listNotifications(MOST_LISTED).catch(() => []),
    listRoundsToPlay().catch(() => []),
  ]);
  const begun = new Set(games.map(({ run }) => run.id));
  return [
    ...(await Promise.all(games.filter(({ run }) => canPlay(run)).map(pausedGame))),
    ...rounds.map(roundToPlay),
    ...duels
      .filter(({ attemptId }) => !begun.has(attemptId))
      .slice(0, MOST_LISTED)
      .map(duelToAnswer),
    ...challenges.filter(({ attemptId = '' }) => !begun.has(attemptId)).map(toAnswer),
    ...notifications
      .filter(({ read }) => !read)
      .flatMap(({ kind, challenge, duel }) => {
        if (kind === 'duel_settled' && duel) return duelSettled(duel);
        return kind === 'settled' && challenge ? result(challenge) : [];
      }),
  ];
}

async function pausedGame({ run, context }: Progress): Promise<Waiting> {
  return {
    href: pageUrl('/', { resume: run.id }),
    face: lantern(),
    title: withPace(await gameTitle({ rules: run.rules, maze: run.maze, context }), run),
    detail: say(WAITING.pausedAt, { score: run.score }),
  };
}

const roundToPlay = ({ id, league, endsAt }: RoundView): Waiting => ({
  href: pageUrl('/', { round: id }),
  face: crest(league.id),
  title: say(ROUND.play),
  detail: say(ROUND.offer, { league: league.name, when: fromNow(endsAt) }),
  isButton: true,
});

function toAnswer(challenge: ChallengeView): Waiting {
  const { id, from: name, stake } = challenge;
  const { kind } = challenge.result;
  const isToPlay = kind === 'accepted';
  return {
    href: isToPlay ? pageUrl('/', { challenge: id }) : pageUrl('/challenges/:id', { id }),
    face: playerGhost(name),
    title: say(isToPlay ? WAITING.yourAttempt : WAITING.challengedYou, { name: playerText(name) }),
    detail:
      kind === 'unsent'
        ? say(WAITING.unsent)
        : say(WAITING.match, { stake, mode: modeTitle(modeOf(challenge)) }),
  };
}

function result(challenge: ChallengeView): Waiting[] {
  const { id } = challenge;
  const name = opponentOf(challenge, getSnapshot().account?.username ?? '');
  const title = winnings(challenge);
  if (!name || !title) return [];
  const href = pageUrl('/challenges/:id', { id });
  const opened = (): void => void markContestRead(id);
  return [
    {
      href,
      face: playerGhost(name),
      title,
      detail: say(WAITING.against, { name: playerText(name) }),
      opened,
    },
  ];
}
