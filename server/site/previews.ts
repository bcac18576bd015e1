// Open Graph tags, from which a chat draws the preview of a link.
import type { Context } from 'hono';
import { html } from 'hono/html';
import { fileUrl, pageUrl } from '../../shared/protocol/addresses.ts';
import { ID_PATTERN } from '../../shared/protocol/names.ts';
import { type PagePath, segmentsOf } from '../../shared/protocol/pages.ts';
import { type Voice, voiceOf } from '../base/voices.ts';
import { ApiError } from '../core/api-error.ts';
import { clientAddress, publicOrigin } from '../http/client.ts';
import { viewDuelInvite } from '../invites/duel-invites.ts';
import type { Visitor } from '../invites/guesses.ts';
import { viewInvite } from '../invites/invites.ts';
import { namer } from '../players/display-names.ts';
import { findPublicRun } from '../runs/runs.ts';
import type { Services } from '../core/services.ts';
import { takesCode } from '../http/privacy.ts';
import { viewLeagueInvite } from '../leagues/invites.ts';

interface Preview {
  title: string;
  description: string;
  path: string;
}

type Describe = (
  services: Services,
  context: Context,
  key: string,
  voice: Voice,
) => Promise<Preview | undefined>;

async function nameIn({ database }: Services, voice: Voice, username: string): Promise<string> {
  return (await namer(database.db, [username], voice))(username);
}

/** A preview tells a good code from a bad one, so it counts as a guess like any other. */
function previewer({ options }: Services, context: Context): Visitor {
  return { address: clientAddress(context, options), isPreview: true };
}

const DESCRIBERS: Partial<Record<PagePath, Describe>> = {
  '/c/:code': async (services, context, code, voice) => {
    const { say, PREVIEWS } = voice;
    const { from, stake } = await viewInvite(services, previewer(services, context), code);
    return {
      title: say(PREVIEWS.invitationTitle, { name: await nameIn(services, voice, from), count: stake }),
      description: say(PREVIEWS.invitationText, { stake }),
      path: pageUrl('/c/:code', { code }),
    };
  },
  '/d/:code': async (services, context, code, voice) => {
    const { say, PREVIEWS } = voice;
    const { from } = await viewDuelInvite(services, previewer(services, context), code);
    return {
      title: say(PREVIEWS.duelTitle, { name: await nameIn(services, voice, from) }),
      description: say(PREVIEWS.duelText),
      path: pageUrl('/d/:code', { code }),
    };
  },
  '/l/:code': async (services, context, code, voice) => {
    const { say, PREVIEWS } = voice;
    const {
      name: league,
      owner,
      members,
    } = await viewLeagueInvite(services, previewer(services, context), code);
    const name = await nameIn(services, voice, owner);
    return {
      title: say(PREVIEWS.leagueTitle, { league }),
      description:
        members > 1
          ? say(PREVIEWS.leagueText, { name, count: members - 1 })
          : say(PREVIEWS.newLeagueText, { name }),
      path: pageUrl('/l/:code', { code }),
    };
  },
  '/runs/:id': async (services, _context, id, voice) => {
    const { say, PREVIEWS } = voice;
    const run = ID_PATTERN.test(id) ? await findPublicRun(services.database.db, id) : undefined;
    if (!run) return undefined;
    return {
      title: say(run.relaxed ? PREVIEWS.relaxedRunTitle : PREVIEWS.runTitle, {
        name: await nameIn(services, voice, run.username),
        score: run.score,
      }),
      description: say(PREVIEWS.runText),
      path: pageUrl('/runs/:id', { id }),
    };
  },
};

/** Nothing if the page has no preview, or its subject cannot be had: the app then says why. */
export async function previewTags(
  services: Services,
  context: Context,
  page: PagePath,
  language: string,
): Promise<string | undefined> {
  // Whatever draws a preview is a guest.
  if (services.options.isPrivate && !takesCode(page)) return undefined;
  const key = segmentsOf(context.req.path)[1];
  const voice = voiceOf(services.options.voices, language);
  const preview = await DESCRIBERS[page]?.(services, context, key, voice).catch((err) => {
    if (!(err instanceof ApiError)) services.log.error({ err }, 'link preview failed');
  });
  if (!preview) return undefined;

  const origin = publicOrigin(context, services.options);
  const properties = {
    title: preview.title,
    description: preview.description,
    site_name: voice.say(voice.PREVIEWS.siteName),
    type: 'website',
    url: origin + preview.path,
    image: origin + fileUrl('/preview.png'),
  };
  const tags = Object.entries(properties).map(
    ([name, value]) => html`<meta property="og:${name}" content="${value}" />`,
  );
  return String(await html`${tags}<meta name="twitter:card" content="summary_large_image" />`);
}
