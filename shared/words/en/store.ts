/** Why the device could not get something to or from the server, when the server itself has not said. */
export const STORE_WORDS = {
  unreachable: 'The server cannot be reached. Check your connection and try again.',
  intercepted: 'This network wants you to sign on before it lets the game through.',
  tooLarge: 'That is too large to send.',
  busy: 'The server is busy. Try again soon.',
  uploadRefused:
    'Something between you and the server refuses uploads this large. It is safe on this device.',
} as const;
