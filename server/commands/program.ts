import { Command, type Option } from 'commander';
import { description, version } from '../../package.json';
import { backup } from './backup.ts';
import { check } from './check.ts';
import { checkFlags, flag, SERVE_FLAGS, STORAGE_FLAGS, tidyVariables } from './flags.ts';
import { moveToPostgres } from './move-to-postgres.ts';
import { addPlayer, disable, replacePassword } from './players.ts';
import { restore } from './restore.ts';
import { serve } from './serve.ts';

const PASSWORD_FLAGS = [...STORAGE_FLAGS, flag('--password-stdin', 'read the password from standard input')];

export const program = new Command('chompduel-server')
  .description(description)
  .version(version)
  .exitOverride()
  .hook('preSubcommand', (_program, subcommand) => tidyVariables(subcommand))
  .hook('preAction', (_program, subcommand) => checkFlags(subcommand));

command('serve', 'serve the game', SERVE_FLAGS).action(serve);
command('backup <file>', 'copy the SQLite database to a new file, even while serving').action(backup);
command('restore <file>', 'bring back a backup, and keep the database that it replaces').action(restore);
command('check', 'verify the database, the ledger and every stored run').action(check);
command('move-to-postgres', 'copy everything from --data to --database-url').action(moveToPostgres);
command('add-player <name>', 'make an account, and print its password', PASSWORD_FLAGS).action(addPlayer);
command('reset-password <name>', 'set a new password, and undo disable', PASSWORD_FLAGS).action(
  replacePassword,
);
command('disable <name>', 'sign a player out everywhere, and keep them out').action(disable);

function command(usage: string, summary: string, flags: Option[] = STORAGE_FLAGS): Command {
  const subcommand = program.command(usage).description(summary);
  for (const option of flags) subcommand.addOption(option);
  return subcommand;
}
