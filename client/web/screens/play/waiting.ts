import type { TemplateResult } from 'lit';
import { canPlay } from '../../../../shared/maze-game/game.ts';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { WAITING } from '../../../../shared/words/en/visit.ts';
import { say } from '../../../../shared/words/say.ts';
import { listProgress, type Progress } from '../../device/device.ts';
import { lantern } from '../../ui/actors.ts';
import { gameTitle } from './game-title.ts';

/** Something that the player can pick up from the start screen. */
export interface Waiting {
  href: string;
  face: TemplateResult;
  title: string;
  detail: string;
}

export async function listWaiting(): Promise<Waiting[]> {
  const games = await listProgress();
  return Promise.all(games.filter(({ run }) => canPlay(run)).map(pausedGame));
}

async function pausedGame({ run, context }: Progress): Promise<Waiting> {
  return {
    href: pageUrl('/', { resume: run.id }),
    face: lantern(),
    title: await gameTitle({ rules: run.rules, maze: run.maze, context }),
    detail: say(WAITING.pausedAt, { score: run.score }),
  };
}
