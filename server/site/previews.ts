// Open Graph tags, from which a chat draws the preview of a link.
import type { Context } from 'hono';
import { html } from 'hono/html';
import { ID_PATTERN } from '../../shared/protocol/names.ts';
import type { PagePath } from '../../shared/protocol/pages.ts';
import { ApiError } from '../core/api-error.ts';
import { clientAddress, publicOrigin } from '../http/client.ts';
import { viewInvite } from '../invites/invites.ts';
import { findPublicRun } from '../runs/runs.ts';
import type { Services } from '../core/services.ts';
import { countOf, formatNumber } from '../base/wording.ts';

interface Preview {
  title: string;
  description: string;
}

type Describe = (services: Services, context: Context, key: string) => Promise<Preview | undefined>;

const DESCRIBERS: Partial<Record<PagePath, Describe>> = {
  '/c/:code': async (services, context, code) => {
    // A preview tells a good code from a bad one, so it counts as a guess like any other.
    const { from, stake } = await viewInvite(
      services,
      { address: clientAddress(context, services.options) },
      code,
    );
    return {
      title: `${from} challenges you for ${countOf(stake, 'point')}`,
      description: `Score ${formatNumber(stake)} in the same maze to take them. Play in your browser.`,
    };
  },
  '/runs/:id': async ({ database }, _context, id) => {
    const run = ID_PATTERN.test(id) ? await findPublicRun(database.db, id) : undefined;
    if (!run) return undefined;
    return {
      title: `${run.username} scored ${formatNumber(run.score)}`,
      description: 'Watch the replay, then race it in the same maze.',
    };
  },
};

/** Nothing if the page has no preview, or its subject cannot be had: the app then says why. */
export async function previewTags(
  services: Services,
  context: Context,
  page: PagePath,
): Promise<string | undefined> {
  const { path } = context.req;
  const preview = await DESCRIBERS[page]?.(services, context, path.split('/')[2]).catch((err) => {
    if (!(err instanceof ApiError)) services.log.error({ err }, 'link preview failed');
  });
  if (!preview) return undefined;

  const origin = publicOrigin(context, services.options);
  const properties = {
    ...preview,
    site_name: 'Chomp Duel',
    type: 'website',
    url: origin + encodeURI(path),
    image: `${origin}/preview.png`,
  };
  const tags = Object.entries(properties).map(
    ([name, value]) => html`<meta property="og:${name}" content="${value}" />`,
  );
  return String(await html`${tags}<meta name="twitter:card" content="summary_large_image" />`);
}
