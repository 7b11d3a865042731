import { errorResponse } from '@/lib/http/route';
import { checkHostAndOrigin } from '@/lib/http/trust';

/** Pages only. Route handlers make the same check themselves, and a proxy would buffer their bodies. */
export function proxy(request: Request): Response | undefined {
  try {
    checkHostAndOrigin(request);
  } catch (error) {
    return errorResponse(error, 'en');
  }
}

export const config = { matcher: '/((?!api/|_next/static/).*)' };
