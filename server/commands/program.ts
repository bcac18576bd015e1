import { Argument, Command, type Option } from 'commander';
import { description, version } from '../../package.json';
import {
  CODE_DEFAULTS,
  MAX_CODE_DAYS,
  MAX_CODE_USES,
  REPORT_KINDS,
} from '../../shared/protocol/moderation.ts';
import { backup } from './backup.ts';
import { check } from './check.ts';
import { integerFrom } from './flag-values.ts';
import { checkFlags, flag, SERVE_FLAGS, STORAGE_FLAGS, tidyVariables } from './flags.ts';
import { showCodes, showLog, showPlayers, showReports } from './listings.ts';
import { acting, settingAdmin } from './moderation.ts';
import { moveToPostgres } from './move-to-postgres.ts';
import { addPlayer, replacePassword } from './players.ts';
import { restore } from './restore.ts';
import { serve } from './serve.ts';

const PASSWORD_FLAGS = [...STORAGE_FLAGS, flag('--password-stdin', 'read the password from standard input')];
const CODE_FLAGS = [
  ...STORAGE_FLAGS,
  flag('--uses <count>', 'how many accounts it may make')
    .argParser(integerFrom(1, MAX_CODE_USES))
    .default(CODE_DEFAULTS.uses),
  flag('--days <count>', 'how long it lasts')
    .argParser(integerFrom(1, MAX_CODE_DAYS))
    .default(CODE_DEFAULTS.days),
];
const LOG_FLAGS = [
  ...STORAGE_FLAGS,
  flag('--last <count>', 'how many entries to show').argParser(integerFrom(1, 1_000_000)).default(50),
];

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

program.commandsGroup('Players:');
command('players [name]', "list every account, or one player's runs and results").action(showPlayers);
command('add-player <name>', 'make an account, and print its password', PASSWORD_FLAGS).action(addPlayer);
command('reset-password <name>', 'set a new password, and undo disable', PASSWORD_FLAGS).action(
  replacePassword,
);
command('reset-code <name>', 'print a code with which a player sets a new password').action(
  acting('reset-code', 'username'),
);
command('rename <old> <new>', 'change a username, and retire the old one').action(
  acting('rename', 'username', 'newName'),
);
command('clear-display-name <name>', "take away a player's display name").action(
  acting('clear-display-name', 'username'),
);
command('disable <name>', 'sign a player out, hide them, and call off what they have live').action(
  acting('disable', 'username'),
);
command('enable <name>', 'let a disabled player back in').action(acting('enable', 'username'));
command('make-admin <name>', 'let a player use the admin page').action(settingAdmin(true));
command('unmake-admin <name>', 'make an admin an ordinary player').action(settingAdmin(false));

program.commandsGroup('Moderation:');
command('reports', 'list what players have reported').action(showReports);
command('dismiss', 'delete the reports about one thing')
  .addArgument(new Argument('<kind>').choices(REPORT_KINDS))
  .argument('<id>')
  .action(acting('dismiss', 'kind', 'id'));
command('remove-run <id>', 'delete a run, and void whatever it won').action(acting('remove-run', 'id'));
command('void <id>', 'undo the result of a challenge or a duel').action(acting('void', 'id'));
command('rename-league <id> <name>', "change a league's name").action(acting('rename-league', 'id', 'name'));
command('log', 'list what hosts and admins have done', LOG_FLAGS).action(showLog);

program.commandsGroup('Invitation codes:');
command('codes', 'list those that have not expired').action(showCodes);
command('make-code', 'print a code with which newcomers can register', CODE_FLAGS).action(
  acting('make-code'),
);
command('revoke-code <code>', 'end a code').action(acting('revoke-code', 'code'));

function command(usage: string, summary: string, flags: Option[] = STORAGE_FLAGS): Command {
  const subcommand = program.command(usage).description(summary);
  for (const option of flags) subcommand.addOption(option);
  return subcommand;
}
