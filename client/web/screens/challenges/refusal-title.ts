import type { Mutation } from '../../../../shared/protocol/mutations.ts';

/** What did not happen, when the server refuses a change. The server itself says why. */
export function refusalTitle(mutation: Mutation): string {
  switch (mutation.type) {
    case 'run.record':
      return `Your run of ${mutation.run.score} did not reach the server`;
    case 'challenge.send':
      return `Your ${mutation.to === null ? 'invitation' : `challenge to ${mutation.to}`} was not sent`;
    case 'challenge.accept':
    case 'challenge.decline':
      return 'Your answer to a challenge did not count';
    default:
      return 'One of your changes did not go through';
  }
}
