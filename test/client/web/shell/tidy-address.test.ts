import { expect, test } from 'vitest';
import { tidyAddress } from '../../../../client/web/shell/tidy-address.ts';

const PATHS = ['/', '/c/01ABC1XYZ9', '/players/mika_', '/leaderboards?board=daily-2026-03-02', '/?network='];

test.each(['', '.', ',', ')', '!', ').', '...', '"', '>', '”', '。', ']', "'", '*'])(
  '%j comes off a link',
  (ending) => {
    for (const path of PATHS) {
      expect(tidyAddress(new URL(`https://game.test${path}${ending}`).href)).toBe(`https://game.test${path}`);
    }
  },
);
