// How a command acts as the host, and speaks to one.
import { leavePokes } from '../events/left-pokes.ts';
import type { Services } from '../core/services.ts';
import type { Host } from '../moderation/host.ts';

/** Works under the name of whoever runs the command, then has any running server poke the players. */
export async function asHost(services: Services, work: (host: Host) => Promise<unknown>): Promise<void> {
  const { SUDO_USER, USER, USERNAME } = process.env;
  const touched = new Set<string>();
  await work({
    ...services,
    shellUser: SUDO_USER ?? USER ?? USERNAME,
    announce: ({ playerIds }) => playerIds.forEach((id) => touched.add(id)),
  });
  if (touched.size > 0) await leavePokes(services.database, touched);
}

/** What would command a terminal, break a line or reorder it is spelt out instead. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Aligns all but the last column, which is the one for text in any script. Without rows it prints `none`. */
export function printTable(headings: string[], rows: string[][], none: string): void {
  if (rows.length === 0) return console.log(none);
  const lines = [headings, ...rows].map((cells) => cells.map(printable));
  const widths = headings.map((_, column) =>
    lines.reduce((most, cells) => Math.max(most, cells[column].length), 0),
  );
  for (const cells of lines)
    console.log(
      cells
        .map((cell, column) => cell.padEnd(widths[column]))
        .join('  ')
        .trimEnd(),
    );
}

/** "2030-01-01 12:00", in UTC. */
export const shortTime = (isoTime: string): string => isoTime.slice(0, 16).replace('T', ' ');
