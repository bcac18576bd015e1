/** What a game's ticket offers beyond its score. */
export const GAME_OVER = {
  newBest: 'New best',
  backToChallenge: 'Back to the challenge',
  watchReplay: 'Watch the replay',
  shareResult: 'Share result',
  dailyResult: 'Chomp Duel Daily {date}\n🏮 {score} points, level {level}\n🔥 {streak}-day streak\n{link}',
} as const;
