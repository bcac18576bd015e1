/** A league's own page. A round is one day's game; a season is 7 or 28 rounds. */
export const LEAGUE = {
  views: 'Views of the league',
  /** These three share a row on a narrow phone: keep each to one short word. */
  rounds: 'Rounds',
  table: 'Table',
  seasons: 'Seasons',
  /** Names a picture button: the members, the link that invites more, and the settings. */
  members: 'Members',
  progress: 'Season {season} · Day {day} of {days}',
  unknown: 'No league to show',
  unknownHint: 'Only its members can see a league.',
  yourLeagues: 'Your leagues',
  unsynced: 'Saved. Its link and its first round will be here after the next sync.',
} as const;

/** One day of a league. */
export const DAY = {
  earlier: 'The day before',
  later: 'The day after',
  today: 'Today',
  terms: 'Three minutes, one attempt. The scores stay sealed until you have played.',
  playedSoFar: { one: '{count} member has played', other: '{count} members have played' },
  /** Here and below, `when` is such as "in 5 hours" or "tomorrow". */
  next: 'The next round opens {when}.',
  paused: 'Your round is paused. Finish it before it closes {when}.',
  resume: 'Resume your round',
  notHere: 'This round is not on your device. If there is one, it comes with the next sync.',
  sealed: 'You did not play this day. Its scores open {when}.',
  sealedUntilSync: 'You did not play this day. Its scores come with the next sync.',
  missed: 'You did not play this day.',
  nobody: 'Nobody played this day.',
  yourScore: 'Your score',
  /** A button, for a score that was not sent. */
  send: 'Send it',
  mayChange: 'Points can change until the round closes {when}.',
  results: 'Results',
  /** League points, under a score. `points` is the count with its plus sign. */
  points: { one: '{points} pt', other: '{points} pts' },
  /** For screen readers: unfolds a result. */
  more: 'More about the result of {name}',
  watch: 'Watch',
  race: 'Race',
  practise: 'Practise',
  share: 'Share my day',
  /** `story` is a row of pictures. It must give away no score. */
  shared: '{league} · Chomp Duel\nSeason {season}, day {day} of {days}\n{story}\nYour turn: {link}',
  reactTo: 'React to the result of {name}',
  /** For screen readers. */
  reacted: { one: '{reaction}, from {count} member', other: '{reaction}, from {count} members' },
  tooManyReactions: { other: 'You can react to {count} results in a round. Take one back first.' },
} as const;

/** For screen readers: the pictures that can be put on a result. */
export const REACTION_NAMES = {
  clap: 'Well played',
  fire: 'On fire',
  wow: 'Wow',
  laugh: 'Ha ha',
  ouch: 'Ouch',
} as const;

/** The season's table, and what goes with it. */
export const TABLE = {
  caption: 'Season {season}',
  rank: 'Rank',
  player: 'Player',
  /** Over a narrow column. */
  total: 'Pts',
  day: 'Day {day}',
  /** For screen readers: movement in the table since the round before. */
  up: { one: 'Up {count} place', other: 'Up {count} places' },
  down: { one: 'Down {count} place', other: 'Down {count} places' },
  dropped: '{points}, dropped',
  blank: 'Not played, or sealed',
  key: {
    other:
      'The best {counted} of {count} rounds count, and the rest are struck out. A dot is a day not played, or still sealed.',
  },
  stale: 'This is the table of season {season}. The new one comes with the next sync.',
  scoring: 'Playing earns 1 point, and 1 more for each member who scored less or did not play.',

  race: 'The season’s race',
  /** For screen readers. */
  raceSummary: {
    one: 'Points day by day. After {count} day, {name} leads with {points}.',
    other: 'Points day by day. After {count} days, {name} leads with {points}.',
  },

  form: 'Your form',
  behind: { one: '{count} point behind {name}', other: '{count} points behind {name}' },
  ahead: { one: '{count} point ahead of {name}', other: '{count} points ahead of {name}' },
  level: 'Level with {name}',
  rival: 'Your nearest rival',
  /** `change` is a percentage. */
  rising: 'Your latest rounds average {average}, which is {change} more than those before.',
  steady: 'Your latest rounds average {average}. Your recent best is {best}.',
  noRound: 'Play a round to get on the table.',
  firstRound: 'You scored {score}. One more round will show your trend.',
  /** For screen readers. `scores` is a list. */
  trendSummary: 'Your scores, from the oldest: {scores}',
} as const;

/** Seasons that have ended. */
export const SEASONS = {
  season: 'Season {season}',
  champion: 'Champion',
  mostImproved: 'Most improved',
  nobody: 'Nobody played this season.',
  none: 'No champion yet',
  noneHint: 'The first season’s last round is on {date}.',
  /** `when` is such as "in 5 hours" or "tomorrow". */
  closing: 'Late scores can still change this. The trophies are given {when}.',
  closingUntilSync: 'The final table and the trophies come with the next sync.',
  uncontested: 'It takes two players to make a champion.',
  notAwarded: 'Not awarded',
  wonBy: 'Won by {name}',
  past: 'Past seasons',
  ended: 'Season {season} has ended',
  seePodium: 'See the podium',
} as const;

/** A league's members, and what its owner can do. */
export const MEMBERS = {
  invite: 'Invite your friends',
  inviteHint: { other: 'Anyone with this link or code can join, up to {count} members.' },
  invitation: 'Join {league} on Chomp Duel: one round a day, one champion. {link}',
  renewing: 'The new link will be here after the next sync. The old one works until then.',
  count: { one: '{count} member', other: '{count} members' },
  owner: 'Owner',
  /** For screen readers: opens what the owner can do about a member. */
  manage: 'Manage {name}',
  handOver: 'Make owner',
  handOverTitle: 'Hand the league to {name}?',
  handOverText: 'You stay a member. Only the new owner can hand it back.',
  remove: 'Remove',
  removeTitle: 'Remove {name}?',
  removeText: 'They leave the table, and cannot come back by the present link.',

  settings: 'Settings',
  alerts: 'Alerts',
  rename: 'Rename',
  renew: 'Renew the link',
  renewTitle: 'Renew the link?',
  renewText: 'The old link and code stop working. Members stay.',
  close: 'Close the league',
  closeTitle: 'Close {league}?',
  closeText: 'Its table and its seasons go for everyone, for good. Each member keeps their own runs.',
  leave: 'Leave the league',
  leaveTitle: 'Leave {league}?',
  leaveText: 'You leave the table, and keep your runs. You can come back by its link.',
  leaveAsOwner: 'The member who has been in it longest becomes its owner. You keep your runs.',
  leaveAsLast: 'You are its only member, so it closes. You keep your runs.',
  relaxed: 'Members may play at the relaxed pace.',
} as const;
