import { limitAttempts } from '@/lib/accounts/attempts';
import { signInSchema } from '@/lib/accounts/schema';
import { signIn } from '@/lib/accounts/sign-in';
import { route } from '@/lib/http/route';

export const POST = route({ access: 'public', body: signInSchema }, async ({ body, request }) => {
  await limitAttempts(request.headers, body.email);
  return signIn(body);
});
