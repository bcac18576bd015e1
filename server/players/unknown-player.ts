import { USERNAME_PATTERN } from '../../shared/protocol/names.ts';
import { rejected, type Verdict } from '../core/verdict.ts';
import type { Player } from './players.ts';

/** `former` is the deleted or disabled player who had the name, if there was one. */
export function unknownPlayer(typed: string, former?: Player): Verdict {
  const name = typed.trim();
  if (former) return rejected('unknown_player', 'former_player', { name: former.username });
  if (USERNAME_PATTERN.test(name)) return rejected('unknown_player', 'unknown_name', { name });
  return rejected('unknown_player', 'impossible_name');
}
