import { type JsonSchema, type OverrideActionContext, toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { ERROR_STATUSES, type ErrorCode } from '../../shared/protocol/errors.ts';
import { apiUrl } from '../../shared/protocol/addresses.ts';
import { cookieName } from '../../shared/protocol/base-path.ts';
import { MutationSchema } from '../../shared/protocol/mutations.ts';
import { ExplanationSchema } from '../../shared/protocol/objects.ts';
import { REASONS } from '../../shared/words/reasons.ts';
import { LOGIN_COOKIE } from './cookie.ts';
import type { Route } from './route.ts';
import { isOpenToGuests } from './privacy.ts';

const PATH_PARAMETER = /:(\w+)/g;
const LENGTH_KEYWORDS: Record<string, string> = {
  min_code_points: 'minLength',
  max_code_points: 'maxLength',
};

/** An OpenAPI 3.1 document, from the same descriptions that guard the routes. */
export function openApiDocument(routes: Route[]): Record<string, unknown> {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes) {
    const path = route.path.replace(PATH_PARAMETER, '{$1}');
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operation(route) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Chomp Duel', version: '1' },
    servers: [{ url: apiUrl('') }],
    paths,
    components: {
      schemas: { Mutation: jsonSchema(MutationSchema), Reason: reasonSchema() },
      securitySchemes: { login: { type: 'apiKey', in: 'cookie', name: cookieName(LOGIN_COOKIE) } },
    },
  };
}

function operation(route: Route): object {
  return {
    summary: route.summary,
    security: route.access === 'anyone' ? [{}, { login: [] }] : [{ login: [] }],
    parameters: parameters(route),
    requestBody: route.body && { required: true, content: jsonContent(route.body) },
    responses: { ...success(route), ...failures(route) },
  };
}

function parameters({ path, query = {} }: Route): object[] {
  const schema = { type: 'string' };
  return [
    ...[...path.matchAll(PATH_PARAMETER)].map(([, name]) => ({ name, in: 'path', required: true, schema })),
    ...Object.entries(query).map(([name, description]) => ({ name, in: 'query', description, schema })),
  ];
}

function success({ reply, stream, status }: Route): object {
  if (stream) return { 200: { description: 'A stream that stays open', content: { [stream]: {} } } };
  if (!reply) return { 204: { description: 'Done' } };
  return { [status ?? 200]: { description: 'Done', content: jsonContent(reply) } };
}

function failures({ method, path, access, body, errors = [] }: Route): object {
  const codes = new Set<ErrorCode>([...errors, 'rate_limited', 'internal_error', 'unavailable']);
  if (method !== 'GET' || access === 'admin') codes.add('forbidden');
  if (access !== 'anyone' || !isOpenToGuests({ method, path })) codes.add('unauthenticated');
  if (body) codes.add('invalid_request').add('too_large').add('json_required');

  return Object.fromEntries(
    [...codes].map((code) => {
      const status = ERROR_STATUSES[code];
      const ofStatus = [...codes].filter((other) => ERROR_STATUSES[other] === status);
      const schema = v.object({
        error: v.object({ code: v.picklist(ofStatus), ...ExplanationSchema.entries }),
      });
      return [status, { description: ofStatus.join(', '), content: jsonContent(schema) }];
    }),
  );
}

function reasonSchema(): JsonSchema {
  return {
    description: "An error's `reason`, each with its sentence. The names in braces are its `params`.",
    oneOf: Object.entries(REASONS).map(([reason, sentence]) => ({
      const: reason,
      description: typeof sentence === 'string' ? sentence : sentence.other,
    })),
  };
}

function jsonContent(schema: v.GenericSchema): object {
  return { 'application/json': { schema: jsonSchema(schema) } };
}

/** Steps that JSON Schema has no word for, such as trimming, are left out. */
function jsonSchema(schema: v.GenericSchema): JsonSchema {
  return toJsonSchema(schema, {
    target: 'draft-2020-12',
    errorMode: 'ignore',
    overrideAction: countCodePoints,
  });
}

/** JSON Schema's lengths are in code points, but the converter knows only valibot's plain lengths. */
function countCodePoints({ valibotAction, jsonSchema }: OverrideActionContext): JsonSchema | undefined {
  const keyword = LENGTH_KEYWORDS[valibotAction.type];
  return keyword && 'requirement' in valibotAction
    ? { ...jsonSchema, [keyword]: valibotAction.requirement }
    : undefined;
}
