import { isLive } from '../../shared/challenges/states.ts';
import type { Duel } from '../../shared/protocol/duels.ts';
import type { NotificationKind } from '../../shared/protocol/objects.ts';
import type { Reader, Words } from './reader.ts';

/** Nothing if the news has been overtaken. It has the duel as its reader sees it, so it cannot tell what is sealed. */
export function describeDuel(reader: Reader, kind: NotificationKind, duel: Duel): Words | undefined {
  const { say, PUSH_DUELS: WORDS } = reader.voice;
  const { from, to, state, rated } = duel;
  const isOpener = from === reader.username;
  const opponent = reader.name((isOpener ? to : from) ?? '');
  const [mine, theirs] = isOpener ? [duel.fromScore, duel.toScore] : [duel.toScore, duel.fromScore];

  if (kind === 'duel_received' && state === 'open') {
    return {
      title: say(WORDS.asked, { opponent }),
      body: say(rated ? WORDS.ratedTerms : WORDS.unratedTerms),
    };
  }
  if (kind === 'duel_reminder' && isLive(state)) {
    if (to === null) return { title: say(WORDS.linkRunningOut), body: say(WORDS.unclaimed) };
    const body = say(state === 'open' ? WORDS.answerSoon : WORDS.playSoon);
    return mine === undefined ? { title: say(WORDS.runningOut, { opponent }), body } : undefined;
  }
  if (kind !== 'duel_settled' || state !== 'settled') return undefined;

  const { winner, ratingAfter: rating } = duel;
  const hasWon = winner === reader.username;
  const title = say(winner === null ? WORDS.drew : WORDS[hasWon ? 'won' : 'lost'], { opponent });
  if (duel.settledBy === 'forfeit') {
    const forfeit = hasWon ? 'theyForfeited' : 'youForfeited';
    const body = rating === undefined ? say(WORDS[forfeit]) : say(WORDS[`${forfeit}Rated`], { rating });
    return { title, body };
  }
  const scores = { mine: mine!, theirs: theirs! };
  const body =
    rating === undefined ? say(WORDS.scores, scores) : say(WORDS.scoresRated, { ...scores, rating });
  return { title, body };
}
