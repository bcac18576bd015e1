export const SMALL_GAMES = {
  title: 'Small games',
  all: 'All small games',
  playAgain: 'Play again',
  surprise: 'Surprise me',
  draw: 'It is a draw.',
} as const;

export const TIC_TAC_TOE = {
  title: 'Tic-tac-toe',
  summary: 'Three in a row, against a friend or the computer.',
  opponent: 'Play against',
  computer: 'The computer',
  person: 'A person',
  difficulty: 'Difficulty: it aims to',
  aimsToWin: 'Win',
  aimsToDraw: 'Draw',
  aimsToLose: 'Lose',
  firstMove: 'First move',
  yours: 'Yours',
  computers: 'The computer’s',
  tutorial: 'Tutorial',
  rules: [
    'X and O take turns to mark an empty square. X starts.',
    'Three in a row wins: across, down or corner to corner.',
    'If the board fills up first, it is a draw.',
  ],
  board: 'Board',
  /** Row by row: each square's name, and the news that the computer took it. */
  squares: [
    { name: 'Top left', taken: 'The computer took top left. Your move.' },
    { name: 'Top centre', taken: 'The computer took top centre. Your move.' },
    { name: 'Top right', taken: 'The computer took top right. Your move.' },
    { name: 'Middle left', taken: 'The computer took middle left. Your move.' },
    { name: 'Middle centre', taken: 'The computer took middle centre. Your move.' },
    { name: 'Middle right', taken: 'The computer took middle right. Your move.' },
    { name: 'Bottom left', taken: 'The computer took bottom left. Your move.' },
    { name: 'Bottom centre', taken: 'The computer took bottom centre. Your move.' },
    { name: 'Bottom right', taken: 'The computer took bottom right. Your move.' },
  ],
  emptySquare: '{square}: empty',
  markedSquare: '{square}: {mark}',
  opening: 'You are X. Take a square.',
  toMove: '{mark} to move.',
  markWins: '{mark} wins!',
  computerWins: 'The computer wins.',
  youWin: 'You win!',
} as const;

export const HANGMAN = {
  title: 'Hangman',
  summary: 'Find the word before six misses.',
  opening: { one: 'The word has {count} letter.', other: 'The word has {count} letters.' },
  /** Shown in every language but English. */
  inEnglish: 'The words to find are in English.',
  letters: 'Letters',
  hitLetter: '{letter}: hit',
  missedLetter: '{letter}: miss',
  wholeWord: 'Whole word',
  guess: 'Guess',
  /** `number` is the count, as a large figure on a line of its own. */
  chancesLeft: { one: '{number} chance left', other: '{number} chances left' },
  word: 'Word: {letters}',
  blank: 'blank',
  hit: 'Yes, {guess} is in the word.',
  miss: 'No, not {guess}.',
  repeat: 'You have already tried that. It costs nothing.',
  invalid: { other: 'Guess one letter from A to Z, or the whole word of {count} letters.' },
  won: 'Congratulations, you win! The word is {word}.',
  lost: 'Out of chances, you lose. The word was {word}.',
} as const;

export const ROCK_PAPER_SCISSORS = {
  title: 'Rock-paper-scissors',
  summary: 'One tap, and luck does the rest.',
  opening: 'Choose your hand.',
  you: 'You',
  computer: 'Computer',
  roundsWon: { other: '{number} won' },
  hands: { rock: 'Rock', paper: 'Paper', scissors: 'Scissors' },
  /** By the computer's hand, and then by how the player did. */
  rounds: {
    rock: {
      win: 'The computer chose rock. Paper wraps rock. You win!',
      loss: 'The computer chose rock. Rock blunts scissors. You lose.',
      draw: 'The computer chose rock. It is a draw.',
    },
    paper: {
      win: 'The computer chose paper. Scissors cut paper. You win!',
      loss: 'The computer chose paper. Paper wraps rock. You lose.',
      draw: 'The computer chose paper. It is a draw.',
    },
    scissors: {
      win: 'The computer chose scissors. Rock blunts scissors. You win!',
      loss: 'The computer chose scissors. Scissors cut paper. You lose.',
      draw: 'The computer chose scissors. It is a draw.',
    },
  },
} as const;
