// What did not happen, when the server refuses a change. A new type of mutation needs a row here.
import type { Mutation, MutationOf } from '../../../../shared/protocol/mutations.ts';
import { REFUSED_CHANGES as REFUSED } from '../../../../shared/words/en/refused-changes.ts';
import { say } from '../../../../shared/words/say.ts';
import type { OutboxItem } from '../../device/device.ts';
import { playerText } from '../../ui/player-name.ts';

type Title<M> = (mutation: M, item: OutboxItem) => string;

const answer =
  (action: 'accept' | 'decline'): Title<unknown> =>
  (_, { challenge }) =>
    challenge
      ? say(REFUSED[action], { name: playerText(challenge.from), stake: challenge.stake })
      : say(REFUSED.answer);

const duelAnswer =
  (action: 'acceptDuel' | 'declineDuel'): Title<unknown> =>
  (_, { duel }) =>
    duel ? say(REFUSED[action], { name: playerText(duel.from) }) : say(REFUSED.answerDuel);

const TITLES: { [Type in Mutation['type']]: Title<MutationOf<Type>> } = {
  'run.record': ({ run: { score } }, { problem }) =>
    say(problem?.code === 'id_taken' ? REFUSED.runSetAside : REFUSED.run, { score }),
  'challenge.send': ({ to }) =>
    to === null ? say(REFUSED.invitation) : say(REFUSED.challenge, { name: playerText(to) }),
  'challenge.accept': answer('accept'),
  'challenge.decline': answer('decline'),
  'challenge.cancel': (_, { challenge }) =>
    challenge?.to ? say(REFUSED.claimedFirst, { name: playerText(challenge.to) }) : say(REFUSED.cancel),
  'notification.read': () => say(REFUSED.markRead),
  'player.block': ({ username }) => say(REFUSED.block, { name: username }),
  'player.unblock': ({ username }) => say(REFUSED.unblock, { name: username }),
  'profile.update': () => say(REFUSED.profile),
  'duel.open': ({ to }) =>
    to === null ? say(REFUSED.duelLink) : say(REFUSED.duel, { name: playerText(to) }),
  'duel.accept': duelAnswer('acceptDuel'),
  'duel.decline': duelAnswer('declineDuel'),
  'duel.cancel': (_, { duel }) =>
    duel?.to ? say(REFUSED.duelClaimedFirst, { name: playerText(duel.to) }) : say(REFUSED.cancelDuel),
  'league.create': ({ name }) => say(REFUSED.createLeague, { league: name }),
  'league.leave': () => say(REFUSED.leaveLeague),
  'league.mute': () => say(REFUSED.muteLeague),
  'league.react': ({ username }) => say(REFUSED.react, { name: username }),
  'league.rename': ({ name }) => say(REFUSED.renameLeague, { league: name }),
  'league.renew': () => say(REFUSED.renewLeague),
  'league.remove': ({ username }) => say(REFUSED.removeMember, { name: username }),
  'league.transfer': ({ username }) => say(REFUSED.transferLeague, { name: username }),
  'league.close': () => say(REFUSED.closeLeague),
};

/** A tab of a later build may have queued a type that has no row. */
export function refusalTitle(item: OutboxItem): string {
  const title = TITLES[item.mutation.type] as Title<Mutation> | undefined;
  return title?.(item.mutation, item) ?? say(REFUSED.newer);
}
