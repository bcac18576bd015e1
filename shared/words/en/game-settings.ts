/** The Game section of Settings. */
export const GAME_SETTINGS = {
  vibration: 'Vibration',
  on: 'On',
  off: 'Off',

  keys: 'Keys',
  resetKeys: 'Reset keys',
  /** In the order of the directions: up, left, down, right. */
  keyLabels: ['Up key', 'Left key', 'Down key', 'Right key'],
  pressKey: 'Press the key for {direction}, or Escape to keep it.',
  keyHasJob: '{key} already has a job.',
  keyCannotSteer: '{key} cannot steer: it belongs to the shortcuts of your browser.',
  keyIsSet: '{direction} is now {key}.',
  keysAreReset: 'The keys are reset.',
  alwaysWork: 'The arrow keys and a gamepad always work. Space pauses.',
} as const;
