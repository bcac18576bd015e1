import { html, nothing } from 'lit';
import type { Run } from '../../../../../shared/maze-game/run.ts';
import { pageUrl } from '../../../../../shared/protocol/addresses.ts';
import { DUEL, DUEL_PLAY } from '../../../../../shared/words/en/duel.ts';
import { PLAY } from '../../../../../shared/words/en/play.ts';
import { VISIT } from '../../../../../shared/words/en/visit.ts';
import { say } from '../../../../../shared/words/say.ts';
import { type DuelView, findDuel } from '../../../device/device.ts';
import { playerText } from '../../../ui/player-name.ts';
import { duelResult } from '../../challenges/duels/duel-result.ts';
import { duellist } from '../../challenges/duels/face-off.ts';
import { duelLink } from '../../challenges/duels/duel-link.ts';
import { duelExplanation, duelTermsName, isUnplayed } from '../../challenges/duels/wording.ts';
import { gameName } from '../game-name.ts';
import type { Match } from '../match.ts';
import { notice } from '../notice.ts';
import type { Occasion } from '../occasion.ts';
import { onReaching } from '../occasions.ts';
import { freePlan } from '../plan.ts';
import { findRun } from '../rivals.ts';
import { attemptNote } from './attempt-note.ts';
import type { Contest } from './contest.ts';
import { Live } from './live.ts';
import { blindBar, rivalBar } from './rival-bar.ts';
import { versusCard } from './versus-card.ts';
import '../../challenges/duels/duel-actions.ts';
import '../../challenges/news-reader.ts';

export const contest: Contest = {
  async find(duelId) {
    const duel = await findDuel(duelId);
    if (!duel)
      return notice('unknownDuel', {
        href: pageUrl('/challenges/received'),
        text: say(VISIT.yourChallenges),
      });
    const { attemptId: id, rules, maze, result } = duel;
    const details = { href: pageUrl('/duels/:id', { id: duelId }), text: say(DUEL.see) };
    if (counts(duel)) return { id, rules, maze, hasWarning: result.warning !== undefined };
    if (result.kind === 'open') return { id, rules, maze, obstacle: notice('notAccepted', details) };
    const reason = duel.closedAt ? 'duelOver' : 'duelPlayed';
    return {
      id,
      rules,
      maze,
      obstacle: notice(reason, details, duelExplanation(duel)),
      sequel: freePlan('rush'),
    };
  },

  async dress(plan, id) {
    const duel = await findDuel(id);
    return {
      ...plan,
      occasion: duel ? occasionOf(duel) : { attempt: { mayRelax: false }, again: () => freePlan('rush') },
    };
  },

  async title(plan, id) {
    const opponent = (await findDuel(id))?.opponent;
    if (opponent === undefined) return gameName(plan);
    return opponent === null ? say(DUEL.link) : say(DUEL.with, { name: playerText(opponent) });
  },
};

const counts = ({ result }: DuelView): boolean => result.kind === 'to-play';

function occasionOf(first: DuelView): Occasion {
  const { live, rivalRun } = follow(first);
  return {
    attempt: {
      mayRelax: first.relaxed,
      rivalRun,
      note: (usual) => live.show((duel) => attemptNote(usual, newsOf(duel))),
      stub: () =>
        live.show(
          (duel) =>
            html`${duelLink(duel)} <duel-actions .duel=${duel}></duel-actions>
              <news-reader hidden .contestId=${duel.id}></news-reader>`,
        ),
    },
    intro: () => versusCard(duellist(live.value.opponent), termsOf(live.value)),
    banner: (match) => live.show((duel) => bar(match, duel)),
    news: (match) => {
      const { score } = live.value.theirs;
      return score === undefined ? undefined : onReaching(match, score + 1, say(DUEL_PLAY.inTheLead));
    },
    stakes: ({ run: { score } }) => {
      if (!counts(live.value)) return undefined;
      const gap = (live.value.theirs.score ?? 0) - score;
      return gap > 0 ? say(DUEL_PLAY.givingUpLoses, { gap }) : say(DUEL_PLAY.givingUp, { score });
    },
    result: ({ run: { score } }) =>
      live.show((duel) =>
        // Until the run has been saved, the duel knows nothing of it.
        isUnplayed(duel)
          ? html`<h2 id="verdict">${say(PLAY.gameOver)}</h2>`
          : duelResult(duel, duel.own.score ?? score),
      ),
    goal: () => nothing,
    facts: (isSaved) =>
      say(isSaved ? DUEL_PLAY.saved : DUEL_PLAY.saving, { terms: duelTermsName(live.value) }),
    ways: () =>
      html`<a class="button primary large" href=${pageUrl('/duels/:id', { id: first.id })}
        >${say(DUEL.see)}</a
      >`,
    again: () => freePlan('rush'),
  };
}

/** The opener's run joins the game whenever it is unsealed and can be fetched, which may be never. */
function follow(first: DuelView): { live: Live<DuelView>; rivalRun: Promise<Run> } {
  let join: ((run: Run) => void) | undefined;
  const rivalRun = new Promise<Run>((resolve) => (join = resolve));
  const fetchRival = async (runId?: string): Promise<void> => {
    const run = runId && join && (await findRun(runId));
    if (!run) return;
    join?.(run);
    join = undefined;
  };
  const live = new Live(first, async () => {
    const duel = await findDuel(first.id);
    void fetchRival(duel?.theirs.runId);
    return duel;
  });
  return { live, rivalRun };
}

function termsOf({ theirs: { score }, isOpener }: DuelView): string {
  if (score !== undefined) return say(DUEL_PLAY.beatTheScore, { score });
  return say(isOpener ? DUEL_PLAY.setTheScore : DUEL_PLAY.playBlind);
}

function bar(match: Match, duel: DuelView): unknown {
  const [opponent, { score }] = [duellist(duel.opponent), duel.theirs];
  const hasCounted = duel.attempt?.score === match.scene.game.score && !duel.setAside;
  if (!counts(duel) && !hasCounted) return blindBar(opponent, say(DUEL_PLAY.barMoot));
  if (score === undefined)
    return blindBar(opponent, say(duel.isOpener ? DUEL_PLAY.barSealed : DUEL_PLAY.barBlind));
  return rivalBar(match, { ...opponent, score }, say(DUEL_PLAY.barToBeat, { score }));
}

function newsOf(duel: DuelView): string | undefined {
  if (isUnplayed(duel)) return duel.result.warning && duelExplanation(duel);
  return say(duel.own.score === undefined ? DUEL_PLAY.overMeanwhile : DUEL_PLAY.playedMeanwhile);
}
