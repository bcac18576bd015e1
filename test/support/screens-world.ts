// Enough of everything for Ada's screens to be full, with names that are long or run from the right.
import { attemptAt } from './duels.ts';
import { fillMarket, registerFriend } from './market.ts';
import { playRun, randomId } from './runs.ts';

type Friend = Awaited<ReturnType<typeof registerFriend>>;

/** Where it is about noon, so that no round ends during a test. */
function noonZone() {
  const hoursBehind = new Date().getUTCHours() - 12;
  return `Etc/GMT${hoursBehind < 0 ? '' : '+'}${hoursBehind}`;
}

export async function foundLeague(name: string, [owner, ...joiners]: Friend[], players: Friend[] = []) {
  const leagueId = randomId();
  await owner.act({ type: 'league.create', leagueId, name, timeZone: noonZone(), seasonDays: 7 });
  const league = (await owner.state()).leagues.find(({ id }) => id === leagueId)!;
  for (const joiner of joiners) await joiner.call('POST', `/league-invites/${league.code}/join`, {});
  for (const [place, player] of players.entries()) {
    const [{ attemptId: id, rules, maze }] = (await player.state()).rounds
      .filter((round) => round.leagueId === leagueId)
      .toSorted((a, b) => a.date.localeCompare(b.date));
    await player.act({ type: 'run.record', run: playRun({ id, rules, maze, maxTicks: 1500 - 400 * place }) });
  }
  return league;
}

/** Opens a duel and plays it. Resolves to it as its opener sees it. */
export async function openDuel(opener: Friend, to: string | null, ticks = 600) {
  const [duelId, attemptId] = [randomId(), randomId()];
  await opener.act(
    { type: 'duel.open', duelId, attemptId, to },
    { type: 'run.record', run: attemptAt(duelId, attemptId, ticks) },
  );
  return (await opener.state()).duels.find(({ id }) => id === duelId)!;
}

export async function fillScreens(url: string) {
  const market = await fillMarket(url);
  const { ada, bruno } = market;
  const [layla, maximilian] = await Promise.all(
    ['_layla99', 'Maximilian_von_Stein'].map((name) => registerFriend(url, name)),
  );
  await layla.act({ type: 'profile.update', displayName: 'ليلى!' });
  const everyone = [ada, maximilian, layla, bruno];
  const lostDuel = await openDuel(maximilian, ada.name, 1500);
  const { attemptId } = (await ada.state()).duels.find(({ id }) => id === lostDuel.id)!;
  await ada.act({ type: 'run.record', run: attemptAt(lostDuel.id, attemptId) });
  return {
    ...market,
    lostDuel,
    openDuel: await openDuel(layla, ada.name),
    ownDuelLink: await openDuel(ada, null),
    brunosDuelLink: await openDuel(bruno, null),
    league: await foundLeague('Friday lunch at the night market, 2nd f.', everyone, [layla, ada, maximilian]),
    unplayedLeague: await foundLeague('أصدقاء الحي (1)', [layla, ada], [layla]),
    othersLeague: await foundLeague('金曜日のランチ会', [bruno, layla]),
  };
}
