export const MODE_TITLES = {
  classic: 'Classic',
  daily: 'Daily',
  hunter: 'Hunter',
  tour: 'Tour',
  /** Stands for rules or a maze from a later release. */
  unknown: 'A newer mode',
} as const;
