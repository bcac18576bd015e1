/** In and after a stage of the Tour. */
export const STAGE = {
  terms: 'Beat {score} for silver',
  cleared: 'Clear! +{bonus}',
  noMedal: 'No medal',
  bonus: 'Cleared, for a bonus of {bonus}.',
  dotsLeft: { one: '{count} dot was left.', other: '{count} dots were left.' },
  outOfTime: { one: 'Time ran out, with {count} dot left.', other: 'Time ran out, with {count} dots left.' },
  saving: 'Stage {stage} · Saving…',
  saved: 'Stage {stage} · Saved',
  newSkin: 'New skin: {skin}',
  finished: 'Tour complete!',
} as const;

export const WON_MEDAL = { bronze: 'Bronze!', silver: 'Silver!', gold: 'Gold!' } as const;

export const AIMS = {
  bronze: 'Bronze at {score}',
  silver: 'Silver at {score}',
  gold: 'Gold at {score}',
} as const;

export const MEDAL_TARGETS = { won: '{medal} at {score}: won', unwon: '{medal} at {score}' } as const;

/** Said over the maze, one at a time. The ghosts are named as the skin names them. */
export const LESSONS = {
  early: 'Turn early: you take the next opening.',
  chaser: '{ghost} follows you. Keep moving!',
  reverse: 'You can turn back at any time.',
  clear: 'Eat every dot. Spare time is a bonus.',
  energizer: 'Eat a big dot when a ghost is near.',
  hollow: 'They are hollow. Eat them!',
  flashing: 'Flashing means it is wearing off.',
  chain: 'Each next ghost pays double.',
  ambusher: '{ghost} aims ahead of you. Double back.',
  flanker: '{ghost} comes from the other side.',
  rest: 'Now and then they rest in the corners.',
  shy: '{ghost} loses his nerve up close.',
  tunnel: 'The side tunnel slows ghosts down.',
  gate: 'Lead a ghost through a gate.',
  dazed: 'Dazed! Turn round and eat it.',
  current: 'Follow the arrows to go faster.',
  upstream: 'Upstream is slow. Ghosts are not.',
  flame: 'Eat to keep your lantern bright.',
  seen: 'In your light, a ghost can see you.',
  rocket: 'Run over a rocket to light it.',
  burst: 'Bursts catch ghosts, even through walls.',
} as const;

export const LEARN = {
  /** In the engine's order of ghosts. */
  ghosts: [
    'The chaser. He takes the shortest way to where you are, so he is usually right behind you.',
    'The ambusher. She heads for a spot just ahead of you. Turn back, and she has guessed wrong.',
    'The flanker. He makes for the far side of you from the red one, so that the two close in together.',
    'The shy one. He comes for you from afar, loses his nerve when close, and runs to his corner.',
  ],
  basics: [
    {
      title: 'Steering',
      text: 'Choose a turn early, and you take it at the next opening. You can turn back at once.',
    },
    {
      title: 'Rests',
      text: 'Ghosts chase for 20 seconds, then make for their corners for 7. They turn round at each change.',
    },
    {
      title: 'Energizers',
      text: 'A big dot makes the ghosts hollow. Eat them for 200, 400, 800 and 1,600 before they stop flashing.',
    },
    {
      title: 'Medals',
      text: 'Bronze opens the next stage, silver beats the rival, and gold is for experts. Clear the maze for 50 points a second left, and 500 a life.',
    },
  ],
} as const;
