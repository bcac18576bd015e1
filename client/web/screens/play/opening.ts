// The start screen's maze goes up first, before Lit or any text has had its turn. The start screen then takes
// over that same view, with its walls already drawn.
import '../../base/find-base-path.ts';
import { createGame } from '../../../../shared/maze-game/game.ts';
import { MAIN_MAZE } from '../../../../shared/maze-game/mazes/names.ts';
import { CLASSIC } from '../../../../shared/maze-game/run.ts';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { randomId } from '../../../../sw/store/random-id.ts';
import { MazeView } from '../../maze/maze-view.ts';
import { createScene } from '../../maze/scene.ts';
import './opening.css';

interface Opening {
  view: MazeView;
  /** A tap on the maze starts a game, even one that came before there was anything to start it. */
  wasTapped: boolean;
}

let opening = location.pathname === pageUrl('/') && !location.search ? open() : undefined;

function open(): Opening {
  const opened = { view: new MazeView(), wasTapped: false };
  const stand = Object.assign(document.createElement('div'), { className: 'opening', ariaHidden: 'true' });
  stand.addEventListener('click', () => (opened.wasTapped = true));
  document.body.appendChild(stand).append(opened.view);
  opened.view.draw(createScene(createGame({ id: randomId(), rules: CLASSIC, maze: MAIN_MAZE })));
  return opened;
}

/** The first call gets the view that is on show, if there is one. */
export function takeOpening(): Opening {
  const taken = opening ?? { view: new MazeView(), wasTapped: false };
  opening = undefined;
  taken.view.parentElement?.remove();
  return taken;
}
