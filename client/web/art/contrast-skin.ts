// The lantern and its spirits, in colours that differ in lightness as well as in hue. They were chosen
// to stay far apart without any one kind of cone: test/client/web/art measures it.
import type { Drawing } from './drawing.ts';
import { LANTERN_SKIN } from './lantern-skin.ts';
import { GROUND } from './palette.ts';
import type { Skin } from './skin.ts';
import { SKINS } from './skins.ts';

const PLAYER = '#fbff10';
const GHOSTS = ['#ff3a0d', '#ff68df', '#59f9f3', '#f1be6d'];

/** The lantern is one solid shape with an eye. Its red caps and orange ribs would be ghosts' colours. */
const inOneColor = (drawing: Drawing): Drawing =>
  drawing.map((shape) => (shape.color === GROUND ? shape : { ...shape, color: PLAYER }));

const { player, ghosts } = LANTERN_SKIN;

export const CONTRAST_SKIN: Skin = {
  player: {
    ...player,
    color: PLAYER,
    body: [],
    upperJaw: inOneColor(player.upperJaw),
    lowerJaw: inOneColor(player.lowerJaw),
  },
  ghosts: ghosts.map((ghost, index) => ({
    ...ghost,
    color: GHOSTS[index],
    steps: ghost.steps.map((step) => ({ ...step, color: GHOSTS[index] })),
  })),
  fright: '#5d43ff',
  wall: '#8b8383',
};

SKINS.contrast = CONTRAST_SKIN;
