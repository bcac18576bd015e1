import { setImmediate as breathe } from 'node:timers/promises';
import { toRun } from '../../../shared/maze-game/recording.ts';
import type { RunStart } from '../../../shared/maze-game/run.ts';
import { autoplay } from '../../../shared/pilots/autoplay.ts';
import { createPilot, type PilotChoice } from '../../../shared/pilots/create-pilot.ts';
import type { Pilot } from '../../../shared/pilots/pilot.ts';
import { rivalStart, stageIn } from '../../../shared/tour/medals.ts';
import { plural } from '../io/text.ts';
import { deriveSeed, randomSeed } from '../seed.ts';
import { chooseStart, type StartOptions } from './choose-start.ts';
import { modeTitle } from './describe.ts';
import { createProgress } from './progress.ts';
import { formatSummary, type Result } from './summary.ts';

interface AutoplayOptions extends StartOptions {
  pilot: PilotChoice;
  id?: string;
  games: number;
  maxTicks?: number;
  json?: boolean;
}

/** Hunter's maze does not follow the window here, so that an id gives the same run anywhere. */
const HUNTER_ROOM = { cols: 27, rows: 31 };

const TICKS_BETWEEN_REPORTS = 600;

/** The same pilot, telling how it is getting on: Lookahead can take minutes over one game. */
function reporting(pilot: Pilot, report: (sofar: Result) => void): Pilot {
  return {
    intent: (game) => pilot.intent(game),
    steer(game) {
      if (game.tick % TICKS_BETWEEN_REPORTS === 0) report(game);
      return pilot.steer(game);
    },
  };
}

/** A rival's first game is the one that players race. */
function defaultId(options: AutoplayOptions): string {
  const id = randomSeed();
  const stage = options.pilot === 'rival' && stageIn(chooseStart(id, options, HUNTER_ROOM).maze);
  return stage ? rivalStart(stage).id : id;
}

export async function autoplayGames(options: AutoplayOptions): Promise<void> {
  const { pilot: pilotName, id = defaultId(options), games, maxTicks, json } = options;
  const startOf = (nth: number): RunStart =>
    chooseStart(nth === 0 ? id : deriveSeed(id, nth), options, HUNTER_ROOM);
  const heading = `${plural(games, 'game')} of ${modeTitle(startOf(0))}, played by ${pilotName}, from id ${id}`;
  if (!json) console.log(heading);

  const progress = createProgress(games, startOf(0).maze);
  const results: Result[] = [];
  for (let nth = 0; nth < games; nth++) {
    const pilot = reporting(createPilot(pilotName), (sofar) => progress.playing(nth + 1, sofar));
    const recording = autoplay(pilot, startOf(nth), maxTicks);
    const { score, level } = recording.game;
    results.push({ score, level });
    if (json) progress.print(JSON.stringify(toRun(recording)));
    else progress.finished(nth + 1, { score, level });
    // Lets the process notice that whoever was reading its output has gone.
    await breathe();
  }
  if (!json) progress.print(formatSummary(results, startOf(0).maze));
}
