import { z } from 'zod';
import { limitAttempts } from '@/lib/accounts/attempts';
import { join } from '@/lib/accounts/invitations';
import { newcomerSchema } from '@/lib/accounts/schema';
import { signIn } from '@/lib/accounts/sign-in';
import { route } from '@/lib/http/route';

export const POST = route(
  { access: 'public', body: newcomerSchema.extend({ invitation: z.string().trim().max(200) }) },
  async ({ body, request }) => {
    await limitAttempts(request.headers, body.email);
    await join(body.invitation, body);
    return signIn(body);
  },
);
