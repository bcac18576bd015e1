export const INSTALL = {
  install: 'Install',
  how: 'How to install',
  title: 'Put it on your home screen',
  why: 'It opens at once, fills the screen and plays with no network.',
  needsHttps: 'Browsers install only from an HTTPS address. Ask your host for one.',
  apple: 'iPhone and iPad',
  appleSteps: 'In Safari, tap {shareIcon} Share, then Add to Home Screen.',
  syncFirst: 'There, the app starts with empty storage. To bring your runs, first let them sync.',
  registerFirst:
    'There, the app starts with empty storage. To bring your runs, first register and let them sync.',
  elsewhere: 'Elsewhere',
  otherSteps: "Look for Install in the browser's menu.",
} as const;
