// How pilots of known skill fare on the Tour. It needs no quiet machine. `-- tour 100` plays 100 games a cell.
import { availableParallelism } from 'node:os';
import { Tinypool } from 'tinypool';
import { formatDuration } from '../../shared/maze-game/duration.ts';
import { rivalSkill } from '../../shared/pilots/rival.ts';
import { type Medal, medalScores, STAGES } from '../../shared/tour/medals.ts';
import { SHARP, STEADY } from '../support/tour.ts';
import { withBundle } from './engine/bundle.ts';
import type { Job, playStage } from './engine/tour-jobs.ts';
import { type Benchmark, type Figure, median } from './report.ts';

const GAMES = 25;
const BEGINNER_GAMES = 200;
/** Where every rival plays, so that their scores can be compared. */
const COMMON_STAGE = 3;

type Games = ReturnType<typeof playStage>;
type Play = (player: Job['player'], stage: number, games?: number) => Promise<Games>;

const percentWith = (medal: Medal, stage: number, games: Games) =>
  Math.round((100 * games.filter(({ score }) => score >= medalScores(stage)[medal]).length) / games.length);

async function measureStage(play: Play, stage: number) {
  const [eater, steady, sharp, rival] = await Promise.all([
    play('eater', stage),
    play(STEADY, stage),
    play(SHARP, stage),
    play(rivalSkill(stage), COMMON_STAGE),
  ]);
  const shares = (games: Games, medals: Medal[]) => medals.map((medal) => percentWith(medal, stage, games));
  const rivalMean = Math.round(rival.reduce((sum, { score }) => sum + score, 0) / rival.length);
  const length = formatDuration(median(steady.map(({ ticks }) => ticks)));
  const figure: Figure = {
    name: `Stage ${stage}`,
    measured:
      `rival's mean on stage ${COMMON_STAGE} ${rivalMean}; ` +
      `eater ${shares(eater, ['bronze']).join()}% bronze; ` +
      `steady ${shares(steady, ['bronze', 'silver', 'gold']).join('/')}% in ${length}; ` +
      `sharp ${shares(sharp, ['silver', 'gold']).join('/')}% silver/gold`,
  };
  return { figure, rivalMean, beaten: percentWith('silver', stage, steady) };
}

/** Chance can swap two neighbours, so this counts every pair of stages. */
function risingFigure(name: string, values: number[]): Figure {
  const pairs = values.flatMap((value, index) => values.slice(index + 1).map((later) => later - value));
  const share = (100 * pairs.filter((rise) => rise > 0).length) / pairs.filter((rise) => rise !== 0).length;
  return { name, measured: `in ${Math.round(share)}% of the pairs of stages that differ` };
}

const benchmark: Benchmark = (report, [typedGames]) =>
  withBundle('tour-jobs.ts', async (filename) => {
    const threads = availableParallelism();
    const pool = new Tinypool({ filename, name: 'playStage', minThreads: threads, maxThreads: threads });
    const play: Play = (player, stage, games = Number(typedGames) || GAMES) =>
      pool.run({ player, stage, games });
    try {
      const share = percentWith('bronze', 1, await play('late eater', 1, BEGINNER_GAMES));
      report({
        name: `Bronze on stage 1 for a nearest-dot eater that is 400 ms late, ${BEGINNER_GAMES} games`,
        measured: `${share}%`,
        target: { text: '90%', met: share >= 90 },
      });
      const stages = await Promise.all(STAGES.map((stage) => measureStage(play, stage)));
      for (const { figure } of stages) report(figure);
      report(
        risingFigure(
          'The later rival scores more in the same maze',
          stages.map(({ rivalMean }) => rivalMean),
        ),
      );
      report(
        risingFigure(
          'The later rival is beaten less often',
          stages.map(({ beaten }) => -beaten),
        ),
      );
    } finally {
      await pool.destroy();
    }
  });

export default benchmark;
