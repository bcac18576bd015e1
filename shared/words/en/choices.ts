/** The preferences that both Settings and the pause sheet offer. */
export const CHOICES = {
  skin: 'Skin',
  lantern: 'Lantern',
  gator: 'Gator',
  sound: 'Sound',
  on: 'On',
  muted: 'Muted',
  pad: 'Pad',
  left: 'Left',
  right: 'Right',
  hidden: 'Hidden',
} as const;
