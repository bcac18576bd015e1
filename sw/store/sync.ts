import type { User } from '../../shared/protocol/objects.ts';
import { isSyncReply } from '../../shared/protocol/sync-reply.ts';
import type { SyncReply, SyncRequest } from '../../shared/protocol/sync.ts';
import { ApiError, request, unreachable } from './api.ts';
import { type Limits, MAX_BATCH_BYTES, nextBatch, sizeOf } from './batch.ts';
import { coalesce } from './coalesce.ts';
import { coveredTo } from './coverage.ts';
import { read, type Store } from './database.ts';
import { clearIfDeleted } from './deletion.ts';
import { applyMissed, applyReply, isFinal } from './mirror.ts';
import { markOversized } from './outbox.ts';
import type { Connection } from './schema.ts';
import { getLogin, ownerOf, reconcileLogin, loginIn, updateLogin } from './login.ts';
import { mendSummary, summaryIn } from './summary.ts';

const LONGEST_PAUSE_MS = 600_000;

/** By the error's code. Any other means that the server is unreachable. */
const CONNECTION_AFTER: Partial<Record<string, Connection>> = {
  unauthenticated: 'signed-out',
  wrong_account: 'signed-out',
  intercepted: 'intercepted',
  rate_limited: 'online',
};

export interface SyncOutcome {
  /** Something is left that time may cure. */
  retry: boolean;
  /** How long the server has asked to be left alone. */
  notBeforeMs: number;
}

/** The function that every trigger calls. It syncs until nothing more can be done now, and never fails. */
export function createSync(store: Store): () => Promise<SyncOutcome> {
  let pausedUntil = 0;
  return coalesce(async () => {
    const pauseLeftMs = pausedUntil - performance.now();
    if (pauseLeftMs > 0) return { retry: true, notBeforeMs: pauseLeftMs };
    // What is caught here is a failure of storage. The outbox is as it was.
    const outcome = await store.lock(() => syncRound(store)).catch(() => ({ retry: true, notBeforeMs: 0 }));
    pausedUntil = performance.now() + outcome.notBeforeMs;
    return outcome;
  });
}

async function syncRound(store: Store): Promise<SyncOutcome> {
  const login = await getLogin(store);
  await mendSummary(store, ownerOf(login));
  const report = async (connection: Connection): Promise<void> => {
    if (connection !== login.connection) await updateLogin(store, ownerOf(login), { connection });
  };

  try {
    const account = login.account ?? (await reconcileLogin(store, login));
    const retry = account ? await syncAccount(store, account) : false;
    await report('online');
    return { retry, notBeforeMs: 0 };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const connection = CONNECTION_AFTER[error.code] ?? 'unreachable';
    await report(connection);
    if (login.account && connection === 'signed-out') return askWhySignedOut(store, login.account);
    const retry = login.account !== null || login.owesLogout;
    return { retry, notBeforeMs: Math.min(error.retryAfterMs, LONGEST_PAUSE_MS) };
  }
}

/** Time cures nothing here, unless the question gets no answer. */
async function askWhySignedOut(store: Store, { id }: User): Promise<SyncOutcome> {
  const retry = await clearIfDeleted(store, id).then(
    () => false,
    () => true,
  );
  return { retry, notBeforeMs: 0 };
}

/** True if some mutations were deferred. */
async function syncAccount(store: Store, account: User): Promise<boolean> {
  const limits: Limits = { maxBytes: MAX_BATCH_BYTES, deferredIds: new Set() };
  do await exchange(store, account, limits);
  while (await fetchMissedPage(store, account, limits));
  return limits.deferredIds.size > 0;
}

/** Exchanges batches until the mirror has caught up and no more can be sent. */
async function exchange(store: Store, account: User, limits: Limits): Promise<void> {
  let isCaughtUp = false;
  for (;;) {
    const next = await nextRequest(store, account, limits);
    if (!next || (isCaughtUp && next.mutations.length === 0)) return;
    const reply = await send(store, next, limits);
    if (!reply) continue;
    isCaughtUp = (await takeIn(store, next, reply, limits)) && !reply.more;
  }
}

/** Reads on from where an earlier build took over the cursor. False if nothing is left to read. */
async function fetchMissedPage(store: Store, { id }: User, limits: Limits): Promise<boolean> {
  const [login, summary] = await read(store, (tx) => Promise.all([loginIn(tx), summaryIn(tx, id)]));
  const sync = { userId: id, cursor: coveredTo(summary), mutations: [] };
  if (ownerOf(login) !== id || sync.cursor === summary.cursor) return false;
  const reply = (await send(store, sync, limits))!;
  await applyMissed(store, sync, reply, summary.cursor);
  return reply.cursor !== sync.cursor;
}

/** Nothing once the player has signed out. No mutations while behind: they may need a run that was lost. */
function nextRequest(store: Store, { id }: User, limits: Limits): Promise<SyncRequest | undefined> {
  return read(store, async (tx) => {
    const [login, summary] = await Promise.all([loginIn(tx), summaryIn(tx, id)]);
    if (ownerOf(login) !== id) return undefined;
    const mutations = summary.behind ? [] : await nextBatch(tx, summary, limits);
    return { userId: id, cursor: summary.cursor, mutations };
  });
}

/** The reply, or nothing if the request was too large and the next will be smaller. */
async function send(store: Store, sync: SyncRequest, limits: Limits): Promise<SyncReply | undefined> {
  const { mutations } = sync;
  try {
    const reply = await request(store, 'POST /sync', { body: sync });
    if (isSyncReply(reply)) return reply;
    throw unreachable();
  } catch (error) {
    if ((error as ApiError).code !== 'too_large' || mutations.length === 0) throw error;
    if (mutations.length === 1) await markOversized(store, mutations[0].id);
    else limits.maxBytes = sizeOf(mutations) / 2;
    return undefined;
  }
}

/** False if the reply came too late to be used. */
async function takeIn(store: Store, sync: SyncRequest, reply: SyncReply, limits: Limits): Promise<boolean> {
  const answers = reply.results.filter((result) => sync.mutations.some(({ id }) => id === result.id));
  for (const answer of answers) if (!isFinal(answer)) limits.deferredIds.add(answer.id!);
  // Asking the same again at once would never end.
  const isStuck =
    answers.length === 0 && reply.cursor === sync.cursor && (reply.more || sync.mutations.length > 0);
  if (isStuck) throw unreachable();
  return applyReply(store, sync, reply);
}
