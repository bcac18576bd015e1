/** Registering, signing in, and the account's settings. */
export const ACCOUNT = {
  register: 'Register',
  signIn: 'Sign in',
  toSignIn: 'Been here before? Sign in',
  toRegister: 'New here? Register',
  join: 'Join the market',
  joinHint: 'Pick a name for friends to challenge. No email needed.',
  keepRuns: 'Keep my guest runs',
  welcome: 'Welcome back',
  welcomeHint: 'Your points and challenges are where you left them.',
  username: 'Username',
  usernameRule: 'A username is 3 to 20 letters, digits or underscores.',
  password: 'Password',
  passwordRule: { other: 'At least {count} characters.' },
  guestTitle: 'Your friends need a name to call',
  guestHint: 'With an account you can stake a score on a challenge, and hear when one comes back.',

  export: 'Export my data',
  changePassword: 'Change password',
  currentPassword: 'Current password',
  newPassword: 'New password',
  passwordChanged: 'Changed. Your other devices are signed out.',
  delete: 'Delete account',
  deleteEffect:
    'This erases your runs, forfeits the challenges that you accepted and cancels the rest. It cannot be undone, and nobody can have your name again.',
} as const;
