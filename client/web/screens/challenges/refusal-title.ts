import type { Mutation } from '../../../../shared/protocol/mutations.ts';
import { REFUSED_CHANGES } from '../../../../shared/words/en/refused-changes.ts';
import { say } from '../../../../shared/words/say.ts';

/** What did not happen, when the server refuses a change. The server itself says why. */
export function refusalTitle(mutation: Mutation): string {
  switch (mutation.type) {
    case 'run.record':
      return say(REFUSED_CHANGES.run, { score: mutation.run.score });
    case 'challenge.send':
      return mutation.to === null
        ? say(REFUSED_CHANGES.invitation)
        : say(REFUSED_CHANGES.challenge, { name: mutation.to });
    case 'challenge.accept':
    case 'challenge.decline':
      return say(REFUSED_CHANGES.answer);
    default:
      return say(REFUSED_CHANGES.other);
  }
}
