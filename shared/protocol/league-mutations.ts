import * as v from 'valibot';
import { isTimeZone } from '../leagues/days.ts';
import { MAX_LEAGUE_NAME_LENGTH } from '../leagues/limits.ts';
import { formatFault } from './faults.ts';
import { freeNameSchema } from './free-name-schema.ts';
import { ReactionSchema, SeasonDaysSchema } from './leagues.ts';
import { IdSchema } from './objects.ts';

const NameSchema = freeNameSchema(MAX_LEAGUE_NAME_LENGTH);

const aboutLeague = { id: IdSchema, leagueId: IdSchema };
const aboutMember = { ...aboutLeague, username: v.string() };

export const LEAGUE_MUTATIONS = [
  v.object({
    type: v.literal('league.create'),
    ...aboutLeague,
    name: NameSchema,
    timeZone: v.pipe(v.string(), v.check(isTimeZone, formatFault('field_invalid', { field: 'timeZone' }))),
    seasonDays: SeasonDaysSchema,
    relaxed: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal('league.leave'), ...aboutLeague }),
  v.object({ type: v.literal('league.mute'), ...aboutLeague, muted: v.boolean() }),
  v.object({
    type: v.literal('league.react'),
    ...aboutMember,
    roundId: IdSchema,
    /** To the result of `username`. Null takes it back. */
    reaction: v.nullable(ReactionSchema),
  }),

  // The owner's.
  v.object({ type: v.literal('league.rename'), ...aboutLeague, name: NameSchema }),
  v.object({ type: v.literal('league.renew'), ...aboutLeague }),
  v.object({ type: v.literal('league.remove'), ...aboutMember }),
  v.object({ type: v.literal('league.transfer'), ...aboutMember }),
  v.object({ type: v.literal('league.close'), ...aboutLeague }),
] as const;
