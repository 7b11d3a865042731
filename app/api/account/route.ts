import { z } from 'zod';
import { deleteAccount } from '@/lib/accounts/delete';
import { confirmPassword } from '@/lib/accounts/password';
import { passwordSchema } from '@/lib/accounts/schema';
import { signedOut } from '@/lib/accounts/sign-in';
import { stopReply } from '@/lib/assistant/running';
import { route } from '@/lib/http/route';

export const GET = route({}, ({ account }) => account);

export const DELETE = route(
  { access: 'session', body: z.object({ password: passwordSchema }) },
  async ({ account, body }) => {
    await confirmPassword(account, body.password);
    await deleteAccount(account, stopReply);
    return signedOut();
  },
);
