import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const OS_RELEASE = '/etc/os-release';

export const isDebian = () => existsSync(OS_RELEASE) && /^ID=debian$/m.test(readFileSync(OS_RELEASE, 'utf8'));

/** The full path of the first of these commands that is on PATH. */
export function findProgram(...commands: string[]): string | undefined {
  return commands
    .map((command) => spawnSync('sh', ['-c', 'command -v "$0"', command], { encoding: 'utf8' }).stdout.trim())
    .find((path) => path !== '');
}

/** Installs Debian packages, through sudo unless this is root. Test files that ask at once take turns. */
export function installPackages(...packages: string[]): void {
  if (!findProgram('apt-get')) throw new Error(`The tests need these programs: ${packages.join(', ')}.`);
  const script = 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"';
  const locked = ['flock', '/var/lib/apt', 'sh', '-c', script, 'sh', ...packages];
  const [command, ...args] = process.getuid?.() === 0 ? locked : ['sudo', ...locked];
  execFileSync(command, args, { stdio: ['inherit', 'ignore', 'inherit'] });
}

/** The full path of a program that a test needs, installed from its Debian package if it is missing. */
export function needProgram(command: string, debianPackage = command): string {
  if (!findProgram(command)) installPackages(debianPackage);
  const path = findProgram(command);
  if (!path) throw new Error(`The package ${debianPackage} did not bring ${command}.`);
  return path;
}
