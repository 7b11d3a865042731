import { z } from 'zod';
import type { Language } from '@/messages/catalogue';
import { type Access, checkAccess } from '../accounts/access';
import { type Caller, identify } from '../accounts/caller';
import { AppError, toAppError, toProblem } from '../errors';
import { readJson } from './body';
import { checkHostAndOrigin } from './trust';

interface Schemas<Params, Query, Body, Who> {
  /** `user` unless it is given. */
  access?: Who;
  params?: z.ZodType<Params>;
  query?: z.ZodType<Query>;
  body?: z.ZodType<Body>;
}

type Input<Params, Query, Body, Who> = (Who extends 'public' ? unknown : Caller) & {
  params: Params;
  query: Query;
  body: Body;
  request: Request;
};

const ZOD_WORDS = { en: z.locales.en().localeError, zh: z.locales.zhCN().localeError };

function parse<T>(schema: z.ZodType<T>, value: unknown, language: Language): T {
  const result = schema.safeParse(value, { error: ZOD_WORDS[language] });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new AppError('invalid_input', {
    field: issue?.path.join('.') || 'body',
    problem: issue?.message ?? '',
  });
}

export function errorResponse(thrown: unknown, language: Language): Response {
  const error = toAppError(thrown);
  const headers = new Headers();
  if ('seconds' in error.values) headers.set('retry-after', String(error.values.seconds));
  if (error.code === 'unauthenticated') headers.set('www-authenticate', 'Bearer');
  return Response.json({ error: toProblem(error, language) }, { status: error.status, headers });
}

/** What every route does before its own work: trust, access, parsing. A result that is no `Response` is sent as JSON. */
export function route<Params = undefined, Query = undefined, Body = undefined, Who extends Access = 'user'>(
  schemas: Schemas<Params, Query, Body, Who>,
  handle: (input: Input<Params, Query, Body, Who>) => unknown,
) {
  const handler = async (request: Request, context: { params: Promise<unknown> }): Promise<Response> => {
    let language: Language = /^zh/i.test(request.headers.get('accept-language') ?? '') ? 'zh' : 'en';
    try {
      checkHostAndOrigin(request);
      const { caller } = await identify(request.headers);
      language = caller?.owner.language ?? language;
      checkAccess(schemas.access ?? 'user', caller);

      // A malformed id names nothing, just as another user's does.
      const params = schemas.params?.safeParse(await context.params);
      if (params?.error) throw new AppError('not_found');
      const search = [...new URL(request.url).searchParams].filter(([, value]) => value !== '');
      const query = schemas.query && parse(schemas.query, Object.fromEntries(search), language);
      const body = schemas.body && parse(schemas.body, await readJson(request), language);

      const result = await handle({ ...caller, params: params?.data, query, body, request } as Input<
        Params,
        Query,
        Body,
        Who
      >);
      return result instanceof Response
        ? result
        : Response.json(result, { headers: { 'cache-control': 'no-store' } });
    } catch (error) {
      return errorResponse(error, language);
    }
  };
  return Object.assign(handler, { schemas });
}

/** What a handler tells the OpenAPI document about itself. */
export type RouteSchemas = Schemas<unknown, unknown, unknown, Access>;

/** The `params` of a route under `[id]`. */
export const byUuid = z.object({ id: z.guid() });
