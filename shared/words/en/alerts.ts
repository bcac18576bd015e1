/** The switch that turns pushes on and off. */
export const ALERTS = {
  turnOn: 'Turn on alerts',
  turnOff: 'Turn off alerts',

  on: 'This device tells you of challenges, results and deadlines.',
  off: 'Hear of a challenge or a result while the app is closed.',
  refused: 'Your browser blocks alerts from this site. Your news still arrives in Notifications.',
  unsupported:
    'This browser cannot give alerts here. They need a secure address and, on an iPhone, the installed app.',
  signedOut: 'Alerts are off, because this device is no longer signed in. Sign in again to get them.',
  noWorker:
    'Alerts are off, because the app could not be stored on this device. Site data may be blocked, or a proxy may be changing its files.',
  noService: 'Alerts are off, because this browser could not reach its push service, or has it switched off.',
  noServer: 'Alerts could not be set up, because the server could not be reached.',
  unlistedService: 'Alerts are off, because this server does not use the push service of this browser.',
} as const;
