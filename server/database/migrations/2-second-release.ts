import type { Dialect } from '../database.ts';

export function secondRelease(_dialect: Dialect): string[] {
  return [
    `create index open_challenges on challenges (receiver_id, sender_id)
      where state = 'open' and receiver_id is not null`,
  ];
}
