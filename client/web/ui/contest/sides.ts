import type { TemplateResult } from 'lit';
import { CONTEST } from '../../../../shared/words/en/contest.ts';
import { say } from '../../../../shared/words/say.ts';
import { currentSkin } from '../../art/skins.ts';
import { avatar, lantern, playerGhost } from '../actors.ts';
import { playerText } from '../player-name.ts';

/** Whoever a game is played against. */
export interface Opponent {
  name: string;
  /** An actor, as in `ui/actors.ts`. Without one, it is the ghost that goes with the name. */
  face?: TemplateResult;
  /** If they are a player, with a profile. */
  username?: string;
}

export const playerAsOpponent = (username: string): Opponent => ({
  name: playerText(username),
  face: playerGhost(username),
  username,
});

/** One of the two in a contest, as it is shown. */
export interface Side extends Opponent {
  face: TemplateResult;
}

export const ownSide = (): Side => ({
  name: say(CONTEST.you),
  face: avatar(lantern(0, 0, 24, currentSkin().player)),
});

export const rivalSide = ({ name, face, username }: Opponent): Side => ({
  name,
  username,
  face: avatar(face ?? playerGhost(name)),
});
