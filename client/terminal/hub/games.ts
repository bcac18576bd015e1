export const GAME_NAMES = ['pacman', 'tic', 'hang', 'rps'] as const;
export type GameName = (typeof GAME_NAMES)[number];

export const GAMES: Record<GameName, { title: string; summary: string; aliases: string[] }> = {
  pacman: {
    title: 'The maze',
    summary: 'the maze: eat the dots and outrun the ghosts',
    aliases: ['maze', 'pac-man'],
  },
  tic: {
    title: 'Tic-tac-toe',
    summary: 'tic-tac-toe, against a person or the computer',
    aliases: ['tic-tac-toe', 'tictactoe'],
  },
  hang: { title: 'Hangman', summary: 'guess the word before six misses', aliases: ['hangman'] },
  rps: {
    title: 'Rock-paper-scissors',
    summary: 'one round against the computer',
    aliases: ['rock-paper-scissors'],
  },
};

export function findGame(typed: string): GameName | undefined {
  return GAME_NAMES.find((name) => [name, ...GAMES[name].aliases].includes(typed.toLowerCase()));
}
