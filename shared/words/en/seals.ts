/** What a duel or a round keeps from sight until it has been played. */
export const SEALS = {
  noPeeking: 'No peeking',
  attemptFirst: 'You still have an attempt to play in this maze. Its replays and races open once you have.',
  /** A button that leads to that duel or round. */
  goToIt: 'Go to it',
  sealedRun: 'This run is sealed: nobody else can see it yet, so it cannot be staked or shared.',
  /** A button that leads to the duel or round that seals a run. */
  seeWhy: 'See its contest',
} as const;
