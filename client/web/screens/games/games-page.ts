import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { pick } from '../../../../shared/mini-games/chance.ts';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import {
  HANGMAN,
  ROCK_PAPER_SCISSORS,
  SMALL_GAMES,
  TIC_TAC_TOE,
} from '../../../../shared/words/en/small-games.ts';
import { say } from '../../../../shared/words/say.ts';
import { prefer, preferences } from '../../base/preferences.ts';
import { navigate } from '../../base/router.ts';
import { AppElement } from '../../base/element.ts';
import { icon } from '../../base/icons.ts';
import './hangman-game.ts';
import { BACK_PICTURE, GALLOWS_PICTURE, GRID_PICTURE, HAND_PICTURES } from './pictures.ts';
import './rock-paper-scissors-game.ts';
import { draw, surpriseButton } from './small-game.ts';
import './tic-tac-toe-game.ts';
import './games.css';

const GAMES = [
  {
    name: 'tic',
    words: TIC_TAC_TOE,
    picture: GRID_PICTURE,
    content: html`<tic-tac-toe-game></tic-tac-toe-game>`,
  },
  {
    name: 'hang',
    words: HANGMAN,
    picture: GALLOWS_PICTURE,
    content: html`<hangman-game></hangman-game>`,
  },
  {
    name: 'rps',
    words: ROCK_PAPER_SCISSORS,
    picture: HAND_PICTURES.scissors,
    content: html`<rock-paper-scissors-game></rock-paper-scissors-game>`,
  },
];

type SmallGame = (typeof GAMES)[number];

const findGame = (name: string | null): SmallGame | undefined => GAMES.find((game) => game.name === name);
const addressOf = ({ name }: SmallGame): string => pageUrl('/games', { game: name });

/** The menu of small games at `/games`, and each of them at `/games?game=<name>`. */
@customElement('games-page')
export class GamesPage extends AppElement {
  @property() gameName: string | null = null;

  protected override updated(changed: PropertyValues<this>): void {
    if (findGame(this.gameName)) prefer({ lastSmallGame: this.gameName });
    // Whatever was pressed to get here has gone, and the focus with it.
    if (changed.get('gameName') === undefined) return;
    scrollTo(0, 0);
    this.querySelector('h1')?.focus();
  }

  private surprise(): void {
    const others = GAMES.filter((game) => game.name !== this.gameName);
    navigate(addressOf(pick(others, draw)));
  }

  protected override render(): TemplateResult {
    const game = findGame(this.gameName);
    return html`<div class="page" @surprise=${this.surprise}>
      ${game ? gameView(game) : menu(findGame(preferences().lastSmallGame))}
    </div>`;
  }
}

function gameView({ words, content }: SmallGame): TemplateResult {
  return html`<div class="game-title">
      <a class="icon-button" href=${pageUrl('/games')} aria-label=${say(SMALL_GAMES.all)}
        >${icon(BACK_PICTURE)}</a
      >
      <h1 tabindex="-1">${say(words.title)}</h1>
    </div>
    ${content}`;
}

function menu(lastGame: SmallGame | undefined): TemplateResult {
  const stall = (game: SmallGame): TemplateResult =>
    html`<a class="stall card ${game.name}" href=${addressOf(game)}>
      ${icon(game.picture)} <b>${say(game.words.title)}</b>
      <span class="muted">${say(game.words.summary)}</span>
    </a>`;
  const playAgain = (game: SmallGame): TemplateResult =>
    html`<button class="button primary" @click=${() => navigate(addressOf(game))}>
      ${icon(game.picture)}${say(SMALL_GAMES.playAgain)}
    </button>`;
  return html`<h1 tabindex="-1">${say(SMALL_GAMES.title)}</h1>
    ${GAMES.map(stall)}
    <div class="next-game">${lastGame ? playAgain(lastGame) : nothing} ${surpriseButton()}</div>`;
}
