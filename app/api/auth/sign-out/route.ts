import { z } from 'zod';
import { signInToken } from '@/lib/accounts/caller';
import { signedOut, signOut, signOutEverywhere } from '@/lib/accounts/sign-in';
import { route } from '@/lib/http/route';

export const POST = route(
  { access: 'session', body: z.object({ everywhere: z.boolean().optional() }) },
  async ({ owner, body, request }) => {
    if (body.everywhere) await signOutEverywhere(owner.id);
    else await signOut(owner.id, await signInToken(request.headers));
    return signedOut();
  },
);
