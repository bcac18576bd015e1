// Holds every reply in the API's tests to the openapi.json that the server itself gives out.
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect } from 'vitest';

const ajv = new Ajv2020({ validateFormats: false });
let paths: ReturnType<typeof closeObjects>;

export async function expectDocumented(
  fetchDocument: () => Promise<Response>,
  method: string,
  path: string,
  reply: { status: number; body: unknown },
) {
  paths ??= closeObjects((await (await fetchDocument()).json()).paths);
  const template = Object.keys(paths).find((each) =>
    new RegExp(`^${each.replace(/\{\w+\}/g, '[^/?]+')}(\\?|$)`).test(path),
  );
  const response = paths[template!]?.[method.toLowerCase()]?.responses[reply.status];
  expect(response, `${method} ${path} gave an undocumented ${reply.status}`).toBeDefined();

  const schema = response.content?.['application/json'].schema ?? { type: 'null' };
  expect(ajv.validate(schema, reply.body) || ajv.errors, `${method} ${path}`).toBe(true);
}

/** The document allows for fields that a later release may add. This release must send none. */
function closeObjects(document: unknown) {
  return JSON.parse(JSON.stringify(document), (_, value) =>
    value?.type === 'object' && value.properties ? { ...value, additionalProperties: false } : value,
  );
}
