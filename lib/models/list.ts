import { z } from 'zod';
import { AppError, isAppError } from '../errors';
import { readBytes } from '../http/body';
import type { Server } from './schema';
import { modelFetch } from './transport';

const TIME_LIMIT_MS = 10_000;
const MAX_BYTES = 10e6;
const NOT_FOR_CHAT = /embed|rerank|whisper|tts|transcribe|dall-e|moderation|gpt-image/i;

const listSchema = z.object({ data: z.array(z.object({ id: z.string() })).nullable() });

/** The chat models that a server offers, in its own order. */
export async function listModels({ baseUrl, apiKey }: Server): Promise<string[]> {
  const { host } = new URL(baseUrl);
  const response = await modelFetch(`${baseUrl}/models`, {
    headers: apiKey ? { authorization: `Bearer ${apiKey}` } : {},
    signal: AbortSignal.timeout(TIME_LIMIT_MS),
  }).catch((error: unknown) => {
    throw isAppError(error) ? error : new AppError('model_unreachable', { host });
  });
  const list = await readBytes(response, MAX_BYTES)
    .then((bytes) => listSchema.parse(JSON.parse(bytes.toString())))
    .catch(() => undefined);
  if (response.status === 401 || response.status === 403) throw new AppError('model_key', { host });
  if (!list) throw new AppError('model_list_failed', { host });
  return [...new Set(list.data?.map(({ id }) => id))].filter((id) => !NOT_FOR_CHAT.test(id));
}
