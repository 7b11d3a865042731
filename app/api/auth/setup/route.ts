import { z } from 'zod';
import { limitAttempts } from '@/lib/accounts/attempts';
import { newcomerSchema } from '@/lib/accounts/schema';
import { setUp } from '@/lib/accounts/setup';
import { signIn } from '@/lib/accounts/sign-in';
import { route } from '@/lib/http/route';

export const POST = route(
  { access: 'public', body: newcomerSchema.extend({ code: z.string().max(100) }) },
  async ({ body, request }) => {
    await limitAttempts(request.headers, 'set-up');
    await setUp(body.code, body);
    return signIn(body);
  },
);
