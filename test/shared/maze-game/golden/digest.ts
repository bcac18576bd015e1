// Imports only the engine, so that browsers can run it too.
import { replay } from '../../../../shared/maze-game/playback.ts';
import type { Run } from '../../../../shared/maze-game/run.ts';

export interface GoldenRun {
  name: string;
  run: Run;
  digest: string;
}

/** Replays a run and hashes where it ends (FNV-1a). The generator's state depends on every draw before it. */
export function digestRun(run: Run): string {
  const { tick, phase, score, lives, level, dots, player, ghosts, random } = replay(run).game;
  const actors = [player, ...ghosts].map(({ x, y, direction }) => [x, y, direction]);
  const modes = ghosts.map(({ mode, place }) => [mode, place]);
  let hash = 0x811c9dc5;
  for (const character of [tick, phase, score, lives, level, dots, actors, modes, random].join(';')) {
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  }
  return (hash >>> 0).toString(16).padStart(8, '0');
}
