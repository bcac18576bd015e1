/**
 * The kinds of object that devices mirror, by their names in a reply's `changes`. Add one here, and the
 * compiler asks for its schema, its view on the server, and its place on the device.
 */
export const OBJECT_KINDS = ['runs', 'challenges', 'duels', 'notifications', 'leagues', 'rounds'] as const;
export type ObjectKind = (typeof OBJECT_KINDS)[number];
