/** The part of Settings where a player chooses how others see and reach them. */
export const PROFILE_SETTINGS = {
  title: 'You and other players',
  displayName: 'Display name',
  /** `handle` is the player's username, as in "@ann". `count` is 30. */
  displayNameRule: {
    other: 'Optional. Up to {count} characters in any script, always shown with {handle}.',
  },
  save: 'Save',
  saved: 'Saved.',
  queued: 'Saved. Others see it after the next sync.',
  audience: 'Who may challenge or duel you',
  audienceHint: 'What is already open stands. You can still challenge others, and links always work.',
} as const;

/** The answers to "Who may challenge or duel you". */
export const AUDIENCE_NAMES = {
  anyone: 'Anyone',
  known: 'People you have played or share a league with',
  nobody: 'Nobody',
} as const;
