import { html, type TemplateResult } from 'lit';
import { CLEARED_LEVEL, type Events } from '../../../../../shared/maze-game/events.ts';
import { toRun } from '../../../../../shared/maze-game/recording.ts';
import { autoplay } from '../../../../../shared/pilots/autoplay.ts';
import { createRival } from '../../../../../shared/pilots/rival.ts';
import { pageUrl } from '../../../../../shared/protocol/addresses.ts';
import {
  bestOn,
  medalScores,
  MEDALS,
  nextMedal,
  rivalScore,
  rivalStart,
} from '../../../../../shared/tour/medals.ts';
import { PLAY } from '../../../../../shared/words/en/play.ts';
import { LESSONS, STAGE, WON_MEDAL } from '../../../../../shared/words/en/stage.ts';
import { MEDAL_NAMES, RIVALS } from '../../../../../shared/words/en/tour.ts';
import { say } from '../../../../../shared/words/say.ts';
import { currentSkin } from '../../../art/skins.ts';
import { getSnapshot } from '../../../device/snapshot.ts';
import { playFanfare } from '../../../sound/sound.ts';
import { rivalFace } from '../../../ui/medals.ts';
import { rivalBar } from '../contest/rival-bar.ts';
import { versusCard } from '../contest/versus-card.ts';
import type { Match } from '../match.ts';
import type { Plan, Rival } from '../plan.ts';
import { Coach } from './coach.ts';
import { stagePoster } from './poster.ts';
import { nextStageLink, stageGoal, stageResult } from './result.ts';
import './stage.css';

/** A stage of the Tour, against its rival. */
export function stagePlan(stage: number): Plan {
  const start = rivalStart(stage);
  const rival: Rival = {
    name: say(RIVALS[stage - 1].name),
    score: rivalScore(stage),
    face: rivalFace(stage),
    run: Promise.resolve(toRun(autoplay(createRival(), start))),
  };
  // What the player had when this game began, which saving it will change.
  const before = getSnapshot().stageBests;
  const coach = bestOn(before, stage) > rival.score ? undefined : new Coach(stage);
  return {
    rules: start.rules,
    maze: start.maze,
    context: {},
    rival,
    occasion: {
      home: pageUrl('/tour'),
      poster: stagePoster(stage, bestOn(before, stage)),
      intro: () => versusCard(rival, say(STAGE.terms, { score: rival.score })),
      banner: (match) => medalBar(match, stage, rival),
      hint: (match) => coach && hint(match, stage, coach),
      news: (match, events) => news(match, stage, events),
      result: (match) => stageResult(match, stage, rival),
      goal: (match) => stageGoal(match, stage, before),
      facts: (isSaved) => say(isSaved ? STAGE.saved : STAGE.saving, { stage }),
      onward: (match) => nextStageLink(match, stage, before),
      again: () => stagePlan(stage),
    },
  };
}

/** The bar fills toward each medal in turn. */
function medalBar(match: Match, stage: number, rival: Rival): TemplateResult {
  const medal = nextMedal(stage, match.scene.game.score) ?? 'gold';
  return html`<div class="medal-chase">
    ${rivalBar(match, rival, say(MEDAL_NAMES[medal]), medalScores(stage)[medal])}
  </div>`;
}

function hint({ scene: { game } }: Match, stage: number, coach: Coach): string | undefined {
  if (stage === 1 && game.player.turn === null)
    return say(matchMedia('(pointer: coarse)').matches ? PLAY.steerByTouch : PLAY.steerByKeys);
  const lesson = coach.lessonAt(game);
  return lesson && say(LESSONS[lesson.sentence], { ghost: currentSkin().ghosts[lesson.ghost ?? 0].name });
}

function news(match: Match, stage: number, events: Events): string | undefined {
  if (events & CLEARED_LEVEL) return say(STAGE.cleared, { bonus: match.scene.game.prizePoints });
  const medal = MEDALS.findLast((each) => match.justReached(medalScores(stage)[each]));
  if (medal) playFanfare();
  return medal && say(WON_MEDAL[medal]);
}
