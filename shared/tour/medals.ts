import { parseMazeName, STAGE_COUNT, stageMaze } from '../maze-game/mazes/names.ts';
import { type RunStart, TOUR } from '../maze-game/run.ts';

/** Each is better than the one before, and counts as it. */
export const MEDALS = ['bronze', 'silver', 'gold'] as const;
export type Medal = (typeof MEDALS)[number];

/** By stage. The rival's score is what its pilot makes under the id. A released row never changes. */
const TARGETS: readonly [bronze: number, rival: number, gold: number, rivalId: number][] = [
  [500, 4610, 7000, 38],
  [1000, 5030, 8900, 37],
  [1500, 5220, 9200, 37],
  [1800, 5490, 11_800, 6],
  [2200, 5680, 9500, 33],
  [2400, 5850, 10_000, 35],
  [2600, 6120, 10_100, 31],
  [2800, 6190, 9500, 9],
  [3500, 8390, 12_200, 34],
  [3800, 8670, 12_900, 5],
  [4000, 9200, 15_700, 4],
  [4200, 9340, 12_300, 22],
  [4500, 10_250, 13_000, 32],
  [4800, 10_350, 13_500, 32],
  [5200, 10_450, 12_500, 23],
  [5600, 10_600, 12_400, 15],
  [6400, 14_600, 16_000, 38],
  [7000, 15_230, 16_600, 17],
  [7500, 15_290, 17_000, 22],
  [8000, 15_360, 16_600, 19],
];

export const STAGES = Array.from({ length: STAGE_COUNT }, (_, index) => index + 1);

/** A player's best run in each maze of the Tour. Everything that they have earned follows from it. */
export type StageBests = Readonly<Record<string, { score: number; relaxed?: boolean } | undefined>>;

/** The stage that a maze belongs to, if any. */
export function stageIn(maze: string): number | undefined {
  const name = parseMazeName(maze);
  return name?.kind === 'stage' ? name.number : undefined;
}

export function rivalStart(stage: number): RunStart {
  return { id: TARGETS[stage - 1][3].toString(16).padStart(32, '0'), rules: TOUR, maze: stageMaze(stage) };
}

export const rivalScore = (stage: number): number => TARGETS[stage - 1][1];

/** The least that wins each medal. Silver is for beating the rival, so a tie is bronze. */
export function medalScores(stage: number): Record<Medal, number> {
  const [bronze, rival, gold] = TARGETS[stage - 1];
  return { bronze, silver: rival + 1, gold };
}

export function medalFor(stage: number, score: number): Medal | undefined {
  return MEDALS.findLast((medal) => score >= medalScores(stage)[medal]);
}

export function nextMedal(stage: number, score: number): Medal | undefined {
  return MEDALS.find((medal) => score < medalScores(stage)[medal]);
}

export const bestOn = (bests: StageBests, stage: number): number => bests[stageMaze(stage)]?.score ?? 0;

/** On how many stages the player has this medal or a better one. */
export function countMedals(bests: StageBests, medal: Medal): number {
  return STAGES.filter((stage) => bestOn(bests, stage) >= medalScores(stage)[medal]).length;
}

export type MedalCounts = Record<Medal, number>;

export function countEachMedal(bests: StageBests): MedalCounts {
  const [bronze, silver, gold] = MEDALS.map((medal) => countMedals(bests, medal));
  return { bronze, silver, gold };
}

/** A stage that has been played stays open, though the run that opened it has yet to reach this device. */
export function isOpen(bests: StageBests, stage: number): boolean {
  return (
    stage === 1 || bestOn(bests, stage) > 0 || medalFor(stage - 1, bestOn(bests, stage - 1)) !== undefined
  );
}

/** The first stage without bronze, or else without silver, or else without gold. */
export function stageToPlay(bests: StageBests): number | undefined {
  const lacking = (medal: Medal): number[] =>
    STAGES.filter((stage) => bestOn(bests, stage) < medalScores(stage)[medal]);
  return MEDALS.flatMap(lacking)[0];
}
