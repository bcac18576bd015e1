import { expect, test, vi } from 'vitest';
import { CONTRAST_SKIN } from '../../../../client/web/art/contrast-skin.ts';
import { LANTERN_SKIN } from '../../../../client/web/art/lantern-skin.ts';
import { GROUND } from '../../../../client/web/art/palette.ts';
import { frightIn, type Skin, wallIn } from '../../../../client/web/art/skin.ts';
import { contrastOf, distanceBetween, VISIONS } from '../../../support/colour-vision.ts';

// The skins' table reads the preferences, which listen to the window.
vi.hoisted(() => vi.stubGlobal('addEventListener', () => {}));

const LEAST_DISTANCE = 0.13;
/** What WCAG asks of graphics. */
const LEAST_CONTRAST = 3;
const LEVELS = Array.from({ length: 21 }, (_, index) => index + 1);

/** What is painted on a level: the player's jaw, each ghost's body, a frightened one's outline, and the walls. */
const coloursOn = (skin: Skin, level: number) => [
  skin.player.lowerJaw[1].color,
  ...skin.ghosts.map(({ steps }) => steps[0].color),
  frightIn(skin),
  wallIn(skin, level),
];

function leastDistance(skin: Skin, vision: number[][]) {
  const distances = LEVELS.map((level) => coloursOn(skin, level)).flatMap((colours) =>
    colours.flatMap((a, index) => colours.slice(index + 1).map((b) => distanceBetween(a, b, vision))),
  );
  return Math.min(...distances);
}

test.each(Object.entries(VISIONS))('with %s vision, all stays distinct at every level', (_, vision) => {
  expect(leastDistance(CONTRAST_SKIN, vision)).toBeGreaterThan(LEAST_DISTANCE);
  const contrasts = LEVELS.flatMap((level) => coloursOn(CONTRAST_SKIN, level)).map((colour) =>
    contrastOf(colour, GROUND, vision),
  );
  expect(Math.min(...contrasts)).toBeGreaterThan(LEAST_CONTRAST);
});

test('the measure sees colours merge where they are known to', () => {
  expect(distanceBetween('#000000', '#ffffff', VISIONS.deuteranopia)).toBeCloseTo(1);
  expect(distanceBetween('#e05030', '#709000', VISIONS.typical)).toBeGreaterThan(LEAST_DISTANCE);
  expect(distanceBetween('#e05030', '#709000', VISIONS.deuteranopia)).toBeLessThan(LEAST_DISTANCE / 2);
  for (const vision of [VISIONS.protanopia, VISIONS.deuteranopia, VISIONS.tritanopia]) {
    expect(leastDistance(LANTERN_SKIN, vision)).toBeLessThan(LEAST_DISTANCE / 2);
  }
});
