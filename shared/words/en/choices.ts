/** The preferences that both Settings and the pause sheet offer. */
export const CHOICES = {
  skin: 'Skin',
  lantern: 'Lantern',
  gator: 'Gator',
  highContrast: 'High contrast',
  sound: 'Sound',
  on: 'On',
  muted: 'Muted',
  music: 'Music',
  off: 'Off',
  pad: 'Pad',
  left: 'Left',
  right: 'Right',
  hidden: 'Hidden',
  padSize: 'Pad size',
  usual: 'Usual',
  large: 'Large',
} as const;
