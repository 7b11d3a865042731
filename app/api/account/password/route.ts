import { z } from 'zod';
import { signInToken } from '@/lib/accounts/caller';
import { confirmPassword, setPassword } from '@/lib/accounts/password';
import { newPasswordSchema, passwordSchema } from '@/lib/accounts/schema';
import { route } from '@/lib/http/route';

export const POST = route(
  { access: 'session', body: z.object({ current: passwordSchema, next: newPasswordSchema }) },
  async ({ account, body, request }) => {
    await confirmPassword(account, body.current);
    await setPassword(account.id, body.next, await signInToken(request.headers));
    return {};
  },
);
