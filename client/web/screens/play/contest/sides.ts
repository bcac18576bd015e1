import type { TemplateResult } from 'lit';
import { CONTEST } from '../../../../../shared/words/en/contest.ts';
import { say } from '../../../../../shared/words/say.ts';
import { avatar, lantern, playerGhost } from '../../../ui/actors.ts';
import type { Rival } from '../plan.ts';

/** One of the two in a contest, as it is shown. */
export interface Side {
  name: string;
  face: TemplateResult;
}

export const ownSide = (): Side => ({ name: say(CONTEST.you), face: avatar(lantern()) });

export const rivalSide = ({ name, face }: Rival): Side => ({ name, face: avatar(face ?? playerGhost(name)) });
