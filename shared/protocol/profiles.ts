// Finding players, what anyone may see of them, and what they choose about themselves.
import * as v from 'valibot';
import { AUDIENCES } from './audiences.ts';
import { MAX_DISPLAY_NAME_LENGTH, MAX_NAMES_LOOKED_UP } from './display-names.ts';
import { RatingEntrySchema } from './duels.ts';
import { freeNameSchema } from './free-name-schema.ts';
import { IdSchema, IntegerSchema, OwnProfileSchema } from './objects.ts';

/** A field that is left out stays as it is. */
export const ProfileUpdateSchema = v.object({
  type: v.literal('profile.update'),
  id: IdSchema,
  /** Null takes it away. */
  displayName: v.optional(v.nullable(freeNameSchema(MAX_DISPLAY_NAME_LENGTH))),
  challengesFrom: v.optional(v.picklist(AUDIENCES)),
});

const NamedPlayerSchema = v.object({ username: v.string(), displayName: v.optional(v.string()) });
export type NamedPlayer = v.InferOutput<typeof NamedPlayerSchema>;

/** Why a player takes no challenge or duel from somebody. Each is also the `reason` of the rejection. */
const ObstacleSchema = v.picklist(['blocked', 'takes_known_only', 'takes_none']);
export type Obstacle = v.InferOutput<typeof ObstacleSchema>;

const RatingStepSchema = v.pick(RatingEntrySchema, ['createdAt', 'change', 'rating']);
export type RatingStep = v.InferOutput<typeof RatingStepSchema>;

const PlayerSchema = v.object({
  ...v.partial(OwnProfileSchema, ['blocked']).entries,
  /** By mode. A sealed run is never one of them. */
  bests: v.record(v.string(), v.object({ score: IntegerSchema, runId: IdSchema })),
  /** On how many stages of the Tour the player has each medal, or a better one. */
  medals: v.object({ bronze: IntegerSchema, silver: IntegerSchema, gold: IntegerSchema }),
  /** The latest changes of the rating, oldest first, each with the rating after it. */
  ratingHistory: v.array(RatingStepSchema),
  /** Present if the player would refuse a challenge or a duel from whoever asks. */
  obstacle: v.optional(ObstacleSchema),
});
export type PlayerView = v.InferOutput<typeof PlayerSchema>;

const PlayersSchema = v.object({ players: v.array(NamedPlayerSchema) });

export const PROFILE_ROUTES = {
  'GET /players': {
    summary: 'Find players by the start of their name',
    access: 'anyone' as const,
    query: {
      q: 'The start of a username, in any case',
      name: 'In place of `q`: the start of a username or a display name, however it is typed',
    },
    reply: PlayersSchema,
  },
  'GET /players/:username': {
    summary: "A player's profile. One's own adds `blocked` and `challengesFrom`",
    access: 'anyone' as const,
    reply: PlayerSchema,
    errors: ['not_found' as const],
  },
  'GET /display-names': {
    summary: 'Those of some players who have a display name',
    access: 'anyone' as const,
    query: { of: `Up to ${MAX_NAMES_LOOKED_UP} usernames, with commas between them` },
    reply: PlayersSchema,
    errors: ['invalid_request' as const],
  },
};
