import { limitPerMinute } from '../http/rate-limit';
import { LIMITS } from '../limits';
import { digest } from '../secrets';

/** The last entry is the nearest proxy's own word, or Next's when the header was missing. */
const addressOf = (headers: Headers) => headers.get('x-forwarded-for')?.split(',').at(-1)?.trim() ?? '';

export const guessesKey = (target: string) => `guesses:${digest(target)}`;

/** Counts one try at the secret of `target`, such as an email, wherever it comes from. */
export const limitGuesses = (target: string) => limitPerMinute(guessesKey(target), LIMITS.guessesPerMinute);

/** For a stranger's try. With no proxy in front the address can be forged, so the target is counted too. */
export async function limitAttempts(headers: Headers, target: string): Promise<void> {
  await limitPerMinute(`attempts:${digest(addressOf(headers))}`, LIMITS.attemptsPerMinute);
  await limitGuesses(target);
}
