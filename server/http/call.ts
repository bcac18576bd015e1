import type { Context } from 'hono';
import type { Access } from '../../shared/protocol/routes.ts';
import type { Login } from '../logins/logins.ts';
import type { Services } from '../core/services.ts';
import type { ReplyHeaders } from './reply.ts';
import type { Transit } from './transit.ts';

/** One request, as a route's handler sees it: past the guards, its body parsed. */
export interface Call<Who extends Access = Access, Body = unknown, Found = Login> {
  services: Services;
  context: Context;
  login: Who extends 'anyone' ? Found | undefined : Found;
  body: Body;
  /** A handler that writes a large reply itself makes room for it here. */
  transit: Transit;
  /** The handler may add to these. */
  replyHeaders: ReplyHeaders;
}
