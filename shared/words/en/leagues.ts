/** The list of a player's leagues, and starting one. A league is a private group that plays one round a day. */
export const LEAGUES = {
  haveCode: 'Have a code?',
  pitchTitle: 'One link, one round a day, one champion',
  pitch: 'Post your league’s link in a chat. Everyone gets the same three minutes in a new maze each day.',
  /** In a list. `rank` is a place in the table, from 1. */
  standing: 'Rank {rank} of {members}',
  unranked: { one: '{count} member', other: '{count} members' },
  unsynced: 'Waiting to sync',

  start: 'Start a league',
  name: 'League name',
  season: 'Season',
  seasonDays: { one: '{count} day', other: '{count} days' },
  allowRelaxed: 'Allow the relaxed pace',
  /** `zone` is a time zone, such as "Central European Time". */
  zone: 'A new round opens at midnight, {zone}.',
  create: 'Create league',
  full: { other: 'You are in {count} leagues, which is the most. Leave one to make room.' },
} as const;

/** What a league's link opens, and the place to type its code. */
export const LEAGUE_INVITATION = {
  codeHint: 'Type the code of a league, or paste its link.',
  invited: 'You are invited to a league',
  company: { one: 'Run by {owner}, with {count} member', other: 'Run by {owner}, with {count} members' },
  daily: 'One new maze a day, three minutes, one attempt',
  fair: 'Playing badly always beats staying away',
  champion: 'Every season ends with a champion',
  join: 'Join',
  needsName: 'To join, you need a name.',
  pending: 'Your request has not reached the server yet. This device keeps trying.',
  nothingToShow: 'No league to show',
  unavailable: 'This code is wrong, or the league has closed or has a new link. Ask a member for it.',
} as const;
