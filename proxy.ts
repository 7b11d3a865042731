import { type NextRequest, NextResponse } from 'next/server';
import { PATH_HEADER } from '@/lib/accounts/return-path';
import { contentPolicy } from '@/lib/http/content-policy';
import { errorResponse } from '@/lib/http/route';
import { checkHostAndOrigin } from '@/lib/http/trust';

/** Pages only. Route handlers make the same check themselves, and a proxy would buffer their bodies. */
export function proxy(request: NextRequest): Response {
  try {
    checkHostAndOrigin(request);
  } catch (error) {
    return errorResponse(error, 'en');
  }

  const policy = contentPolicy(btoa(crypto.randomUUID()), process.env.NODE_ENV === 'development');
  const headers = new Headers(request.headers);
  // Next takes the nonce for its own scripts from the request's copy.
  headers.set('content-security-policy', policy);
  headers.set(PATH_HEADER, request.nextUrl.pathname + request.nextUrl.search);
  return NextResponse.next({ request: { headers }, headers: { 'content-security-policy': policy } });
}

export const config = { matcher: '/((?!api/|_next/static/).*)' };
