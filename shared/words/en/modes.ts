export const MODE_TITLES = {
  classic: 'Classic',
  rush: 'Rush',
  daily: 'Daily',
  hunter: 'Hunter',
  tour: 'Tour',
  /** Stands for rules or a maze from a later release. */
  unknown: 'A newer mode',
} as const;
