/** The start screen and a game: all that the first screen says. */
export const PLAY = {
  play: 'Play',
  /** A button between Play and the Tour, with room for about seven letters. */
  duel: 'Duel',
  mode: 'Mode',
  watch: 'Watch the computer play',
  settingUp: 'Setting up the game…',

  maze: 'The maze',
  pause: 'Pause',
  /** In the engine's order of directions. */
  directions: ['Up', 'Left', 'Down', 'Right'],
  swipe: 'Swipe',
  steerByTouch: 'Swipe anywhere to steer',
  steerByKeys: 'Steer with the arrow keys. Space pauses.',

  relaxed: 'Relaxed',
  ready: 'Ready',
  newBest: 'New best!',
  levelClear: 'Level {level} clear!',
  extraLife: 'Extra life!',

  paused: 'Paused',
  resume: 'Resume',
  giveUp: 'Give up',
  sureToGiveUp: 'Stop here?',

  gameOver: 'Game over',
  timeUp: 'Time’s up',
  close: 'Close',
  saving: '{mode} · Level {level} · Saving…',
  saved: '{mode} · Level {level} · Saved',
  playAgain: 'Play again',
} as const;

export const WITHOUT_LEVELS = {
  saving: '{mode} · Saving…',
  saved: '{mode} · Saved',
} as const;

export const SCOREBOARD = {
  score: 'Score',
  best: 'Best {score}',
  level: 'Level {level}',
  stage: 'Stage {stage}',
  lives: { one: '{count} life', other: '{count} lives' },
} as const;

export const TAGLINES = {
  classic: 'Four ghosts. Three lives.',
  rush: 'Three minutes. Stay alive.',
  daily: 'Today’s maze, the same for all.',
  hunter: 'One life. One hungry ghost.',
} as const;
