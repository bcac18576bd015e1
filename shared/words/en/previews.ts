/** What a chat shows of a link. */
export const PREVIEWS = {
  siteName: 'Chomp Duel',
  invitationTitle: {
    one: '{name} challenges you for {count} point',
    other: '{name} challenges you for {count} points',
  },
  invitationText: 'Score {stake} in the same maze to take them. Play in your browser.',
  duelTitle: '{name} wants a duel',
  duelText: 'Three minutes in a fresh maze, one attempt each. Play in your browser.',
  leagueTitle: 'Join the league {league}',
  /** `name` is the owner, who is the only member so far. */
  newLeagueText: '{name} has started a league: one round a day, and one champion. Play in your browser.',
  /** `name` is the owner, and `count` the other members. */
  leagueText: {
    one: '{name} and {count} other play one round a day here. Play in your browser.',
    other: '{name} and {count} others play one round a day here. Play in your browser.',
  },
  runTitle: '{name} scored {score}',
  relaxedRunTitle: '{name} scored {score} at the relaxed pace',
  runText: 'Watch the replay, then race it in the same maze.',
} as const;
