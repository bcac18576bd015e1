export const TIME = {
  justNow: 'just now',
} as const;
