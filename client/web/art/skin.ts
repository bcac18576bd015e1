import type { Drawing, Shape } from './drawing.ts';
import { FRIGHT, wallColor } from './palette.ts';

/** The player faces right. Its two jaws swing about a hinge on the x axis. */
export interface PlayerArt {
  readonly color: string;
  /** What a life looks like on the scoreboard, as an icon's path. */
  readonly icon: string;
  readonly hingeX: number;
  /** How far each jaw swings, in radians. */
  readonly gape: number;
  readonly body: Drawing;
  readonly upperJaw: Drawing;
  readonly lowerJaw: Drawing;
}

/** Each chaser has a silhouette of its own, so that nobody needs colour to tell them apart. */
export interface GhostArt {
  readonly name: string;
  readonly color: string;
  /** One silhouette for each step of its walk. */
  readonly steps: readonly Shape[];
  readonly markings: Drawing;
  readonly eyes: Drawing;
  readonly pupils: Drawing;
}

export interface Skin {
  readonly player: PlayerArt;
  /** In the engine's order of ghosts. */
  readonly ghosts: readonly GhostArt[];
  readonly fright?: string;
  /** One colour for the walls of every level. */
  readonly wall?: string;
}

/** The outline of a frightened ghost. */
export const frightIn = ({ fright }: Skin): string => fright ?? FRIGHT;

export const wallIn = ({ wall }: Skin, level: number): string => wall ?? wallColor(level);
