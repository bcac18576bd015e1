/** Playing a league's round: one day's game, with one attempt. */
export const ROUND = {
  play: "Play today's round",
  toPlay: 'Today’s rounds',
  /** `when` is such as "in 5 hours". */
  ends: 'Today’s round ends {when}.',
  offer: '{league} · ends {when}',
  title: '{league} · {date}',
  intro: 'Three minutes, one attempt',
  givingUp: 'This is your one attempt today. If you give up, {score} is your score.',
  played: 'Round played',
  seeResults: 'See the day’s results',
  seeLeague: 'See the league',
  /** A notice over every page, while a request to join has not got through. */
  pendingJoin: 'You have not joined the league yet.',
  yourLeagues: 'Your leagues',
  opens: 'A round is played on its own day. This one opens {when}.',
  playedMeanwhile: 'This round has been played on another device. That score is the one that counts.',
  overMeanwhile: 'This round has closed, so this game will not count in the league.',
  practiseMaze: 'Practise this maze',
  practice: 'Practice. It does not count in the league.',
} as const;

/** What has become of the player's attempt. `count` is of league points, and `played` of members. */
export const ROUND_NEWS = {
  first: 'You are the first to play this round.',
  soFar: {
    one: 'Rank {rank} of {played} so far · {count} point',
    other: 'Rank {rank} of {played} so far · {count} points',
  },
  final: {
    one: 'Rank {rank} of {played} · {count} point',
    other: 'Rank {rank} of {played} · {count} points',
  },
  waiting: 'The day’s results open once your score has synced.',
  overdue: 'The round closed before your score could sync, so it may not count.',
  unsent: 'Your score has not been sent. It counts only if it arrives before the round closes.',
  uncounted:
    'Your score did not count. It arrived after the round had closed, or while you were not a member.',
  elsewhere: 'You played this round on another device first. That score is the one that counts.',
} as const;

/** Among the notifications. */
export const LEAGUE_NEWS = {
  season: 'A season of {league} has ended. See the podium',
  owner: 'You are the new owner of {league}',
  removed: 'The owner removed you from {league}',
  closed: 'The owner closed {league}',
} as const;
