// Every screen of the app, in the order of one walk through it.
import type { Reading } from './languages.ts';
import type { fillScreens } from './screens-world.ts';
import { waitFor } from './wait-for.ts';

export interface Screen {
  name: string;
  /** Without one, it follows from the screen before. */
  path?: string;
  steps?(visitor: Reading): Promise<unknown>;
  /** What appears only once it is complete: a selector, or an entry of the catalogue. */
  shows: string;
}

type World = Awaited<ReturnType<typeof fillScreens>>;

const at = (name: string, path: string, shows: string): Screen => ({ name, path, shows });

export const guestScreens = (world: World): Screen[] => [
  at('start', '/', 'start-screen'),
  at('daily', '/?mode=daily', 'TAGLINES.daily'),
  at('login', '/login', 'ACCOUNT.welcome'),
  at('register', '/register', 'ACCOUNT.join'),
  at('recover', '/recover', 'RECOVERY.askHost'),
  at('link', '/link', 'LINKING.hint'),
  at('link-question', '/link#Maximilian_von_Stein.AAA-AAA-AAA', 'LINKING.onlyIfYours'),
  at('guest-profile', '/profile', 'PROFILE.noRuns'),
  at('guest-notifications', '/notifications', 'ACCOUNT.guestTitle'),
  at('empty-board', '/leaderboards?board=daily-2020-01-01', 'LEADERBOARDS.empty'),
  at('code', '/c', 'code-page form'),
  at('wrong-code', '/c/0000000000', 'INVITATION.nothingToShow'),
  at('guest-invitation', `/c/${world.brunosInvitation.code}`, 'INVITATION.race'),
  at('guest-duel-link', `/d/${world.brunosDuelLink.code}`, 'DUEL_LINK.needsName'),
  at('guest-leagues', '/leagues', 'LEAGUES.pitchTitle'),
  at('league-code', '/l', 'code-page form'),
  at('guest-league-link', `/l/${world.othersLeague.code}`, 'join-page h1 bdi'),
  at('guest-settings', '/settings', 'game-settings button'),
  at('watch', '/watch', 'watch-page canvas'),
  at('tour', '/tour', 'STREETS.0.name'),
  at('stage', '/?stage=1', '.poster'),
  at('small-games', '/games', 'SMALL_GAMES.surprise'),
  at('tic-tac-toe', '/games?game=tic', 'tic-tac-toe-game button'),
  at('hangman', '/games?game=hang', 'hangman-game button'),
  at('rock-paper-scissors', '/games?game=rps', 'rock-paper-scissors-game button'),
  at('not-found', '/nowhere', 'PAGES.deadEnd'),
];

/** As Ada sees them. */
export const playerScreens = (world: World): Screen[] => [
  at('notifications', '/notifications', 'notifications-page li'),
  at('received', '/challenges/received', 'challenges-page li'),
  at('sent', '/challenges/sent', 'challenges-page li'),
  at('open-challenge', `/challenges/${world.open.id}`, 'RIVALRY.title'),
  at('settled-challenge', `/challenges/${world.settled.id}`, 'run-viewer canvas'),
  at('own-invitation', `/challenges/${world.invitation.id}`, 'invitation-card svg'),
  at('invitation', `/c/${world.brunosInvitation.code}`, 'INVITATION.claim'),
  at('open-duel', `/duels/${world.openDuel.id}`, 'DUEL.oneTry'),
  at('settled-duel', `/duels/${world.lostDuel.id}`, 'pair-viewer canvas'),
  at('own-duel-link', `/duels/${world.ownDuelLink.id}`, '.link-card svg'),
  at('duel-link', `/d/${world.brunosDuelLink.code}`, 'DUEL_LINK.final'),
  at('leagues', '/leagues', 'league-form form'),
  at('league-link', `/l/${world.othersLeague.code}`, 'LEAGUE_INVITATION.join'),
  at('open-round', `/leagues/${world.unplayedLeague.id}`, 'day-view .booth'),
  at('played-round', `/leagues/${world.league.id}`, 'DAY.share'),
  at('league-table', `/leagues/${world.league.id}?view=table`, 'season-table table'),
  at('league-seasons', `/leagues/${world.league.id}?view=seasons`, 'SEASONS.none'),
  at('league-members', `/leagues/${world.league.id}?view=members`, 'league-settings .card'),
  at('players-start', '/', 'waiting-list a'),
  at('profile', '/profile', 'run-list li'),
  at('player', '/players/Wolfram_the_Wanderer', 'CHALLENGES.unblockName'),
  at('open-player', '/players/Bruno', 'PROFILE.duel'),
  at('search', '/players?name=wolf', 'search-page li'),
  at('board', '/leaderboards?board=classic', 'leaderboards-page li'),
  at('rating-board', '/leaderboards?board=rating', 'LEADERBOARDS.ratingRule'),
  at('replay', `/runs/${world.invitation.runId}`, 'opponent-form input'),
  at('settings', '/settings?open=recovery-code', 'recovery-form form'),
  {
    name: 'delete-account',
    steps: ({ page, text }) => text('ACCOUNT.delete').and(page.locator('summary')).click(),
    shows: 'ACCOUNT.deleteEffect',
  },

  at('new-duel', '/duels?opponent=Bruno', 'DUEL_FORM.start'),
  { name: 'duel', steps: ({ press }) => press('DUEL_FORM.start'), shows: '.rival-bar' },
  { name: 'duel-pause', steps: pause, shows: 'PLAY.paused' },
  { name: 'duel-ticket', steps: giveUp, shows: 'DUEL_EXPLANATIONS.sealed' },

  { name: 'game', path: '/?mode=rush', steps: ({ press }) => press('PLAY.play'), shows: '.d-pad' },
  { name: 'pause', steps: scoreAndPause, shows: 'PLAY.paused' },
  { name: 'ticket', steps: giveUp, shows: 'opponent-form input' },
  { name: 'unsent-ticket', steps: challengeNobody, shows: 'ticket-stub [role=alert]' },
  at('refusal', '/challenges/sent', 'REFUSED_CHANGES.challenge'),
];

const pause = ({ page }: Reading) => page.evaluate(() => dispatchEvent(new Event('blur')));

async function scoreAndPause(visitor: Reading) {
  const { page, button, press } = visitor;
  // On a busy machine a late frame can pause the game by itself, at any moment.
  await waitFor('a score', async () => {
    if (await button('PLAY.resume').isVisible()) await press('PLAY.resume');
    return (await page.locator('.scoreboard output').first().textContent()) !== '0';
  });
  await pause(visitor);
}

async function giveUp({ button, press }: Reading) {
  await press('PLAY.giveUp');
  if (await button('PLAY.giveUp').isVisible()) await press('PLAY.giveUp');
}

async function challengeNobody({ page, press }: Reading) {
  await page.locator('opponent-form input').fill('Nobody');
  await press('CHALLENGES.send');
}
