/** What a game's ticket offers beyond its score. */
export const GAME_OVER = {
  newBest: 'New best',
  backToLeague: 'Back to the league',
  backToDuel: 'Back to the duel',
  backToChallenge: 'Back to the challenge',
  watchReplay: 'Watch the replay',
  shareResult: 'Share result',
  dailyResult: {
    other: 'Chomp Duel Daily {date}\n🏮 {score} points, level {level}\n🔥 {count}-day streak\n{link}',
  },
} as const;

export const RUN_FIGURES = {
  dots: 'Dots',
  ghosts: 'Ghosts',
  bestChain: 'Best chain',
  halves: 'Halves cleared',
  time: 'Time',
} as const;

/** The next thing to aim for. */
export const GOALS = {
  catchRival: 'Next: catch {name}',
  matchBest: 'Next: your best, {best}',
  clearMaze: 'Next: clear the maze',
  reach: 'Next: reach {score}',
  toGo: '{gap} to go',
  dotsToGo: { one: '{count} dot to go', other: '{count} dots to go' },
} as const;
