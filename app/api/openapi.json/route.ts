import { COOKIE_PREFIX } from '@/lib/accounts/auth';
import { config } from '@/lib/config';
import { openApiDocument } from '@/lib/http/openapi';
import { route } from '@/lib/http/route';
import { OPERATIONS } from './operations';

const schemas = { access: 'public' } as const;

export const GET = route(schemas, () =>
  openApiDocument(
    // In the list, this route would import itself.
    { ...OPERATIONS, 'GET /api/openapi.json': [async () => ({ GET: { schemas } }), 'This document'] },
    `${config().publicUrl?.startsWith('https:') ? '__Secure-' : ''}${COOKIE_PREFIX}.session_token`,
  ),
);
