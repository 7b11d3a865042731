import { z } from 'zod';
import { errors } from '@/messages/errors';
import manifest from '@/package.json';
import type { RouteSchemas } from './route';

/** What a route's schemas cannot say. */
interface Extras {
  /** The body is a file's bytes. */
  rawBody?: true;
  /** The media types of a good answer, when it is not JSON. */
  answers?: string[];
  /** A good answer's status, when it is not 200. */
  status?: number;
}

/** Keyed by method and path, as in `GET /api/trips/{id}`. */
export type Operations = Record<string, [load: () => Promise<object>, summary: string, extras?: Extras]>;

const SECURITY = {
  public: [],
  user: [{ token: [] }, { cookie: [] }],
  session: [{ cookie: [] }],
  admin: [{ cookie: ['admin'] }],
};

const errorSchema = z.object({ error: z.object({ code: z.enum(Object.keys(errors)), message: z.string() }) });

function toJson(schema: z.ZodType) {
  const { $schema: _dialect, ...json } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  return json;
}

function parameters(place: 'path' | 'query', fields?: z.ZodType) {
  const { properties = {}, required = [] } = fields ? toJson(fields) : {};
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: place,
    required: place === 'path' || required.includes(name),
    schema,
  }));
}

function describe({ access = 'user', params, query, body }: RouteSchemas, extras: Extras = {}) {
  const { rawBody, answers = ['application/json'], status = 200 } = extras;
  const content = rawBody
    ? { 'application/octet-stream': {} }
    : body && { 'application/json': { schema: toJson(body) } };
  return {
    security: SECURITY[access],
    parameters: [...parameters('path', params), ...parameters('query', query)],
    requestBody: content && { required: true, content },
    responses: {
      [status]: { description: 'Success', content: Object.fromEntries(answers.map((type) => [type, {}])) },
      default: { $ref: '#/components/responses/Error' },
    },
  };
}

/** OpenAPI 3.1, from the very schemas that check each request. */
export async function openApiDocument(operations: Operations, cookieName: string) {
  const paths: Record<string, Record<string, unknown>> = {};
  for (const [name, [load, summary, extras]] of Object.entries(operations)) {
    const [method = '', path = ''] = name.split(' ');
    const handler = ((await load()) as Record<string, { schemas: RouteSchemas } | undefined>)[method];
    if (!handler) throw new Error(`No route handles ${name}`);
    (paths[path] ??= {})[method.toLowerCase()] = {
      operationId: name.toLowerCase().replace('/api', '').match(/\w+/g)?.join('_'),
      summary,
      tags: [path.split('/')[2]],
      ...describe(handler.schemas, extras),
    };
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Errand',
      version: manifest.version,
      description: 'With accounts off, no route asks for a token or cookie.',
    },
    paths,
    components: {
      securitySchemes: {
        token: { type: 'http', scheme: 'bearer', description: 'An API token, made in Settings' },
        cookie: { type: 'apiKey', in: 'cookie', name: cookieName, description: 'A signed-in browser' },
      },
      responses: {
        Error: {
          description: 'The message is in the user’s language, and says what to do',
          content: { 'application/json': { schema: toJson(errorSchema) } },
        },
      },
    },
  };
}
