import type { TemplateResult } from 'lit';
import { CONTEST } from '../../../../../shared/words/en/contest.ts';
import { say } from '../../../../../shared/words/say.ts';
import { currentSkin } from '../../../art/skins.ts';
import { avatar, lantern, playerGhost } from '../../../ui/actors.ts';
import type { Rival } from '../plan.ts';

/** One of the two in a contest, as it is shown. */
export interface Side {
  name: string;
  face: TemplateResult;
}

export const ownSide = (): Side => ({
  name: say(CONTEST.you),
  face: avatar(lantern(0, 0, 24, currentSkin().player)),
});

export const rivalSide = ({ name, face }: Rival): Side => ({ name, face: avatar(face ?? playerGhost(name)) });
