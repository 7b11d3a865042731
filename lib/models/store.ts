import { eq } from 'drizzle-orm';
import { db } from '@/db/client';
import { instanceSettings } from '@/db/schema/users';
import { config } from '../config';
import { AppError } from '../errors';
import { seal, unseal } from '../secrets';
import { PRESETS, providerAt } from './providers';
import { type Connection, type ConnectionView, type ModelStatus, normalBaseUrl, type Server } from './schema';

const ROW = 'model';

type Saved = Omit<Connection, 'apiKey'> & { sealedKey?: string };

interface Current {
  view: ConnectionView;
  apiKey?: string;
}

function fromEnvironment(): Current | undefined {
  const { apiKey, baseUrl: address = apiKey && PRESETS.openai.baseUrl } = config();
  if (!address) return undefined;
  const baseUrl = normalBaseUrl(address);
  const provider = providerAt(baseUrl);
  const model = config().model ?? PRESETS[provider].model ?? null;
  const contextTokens = config().contextTokens ?? null;
  return {
    view: { source: 'environment', provider, baseUrl, model, contextTokens, key: apiKey ? 'set' : 'none' },
    apiKey,
  };
}

async function fromDatabase(): Promise<Current | undefined> {
  const [row] = await db.select().from(instanceSettings).where(eq(instanceSettings.key, ROW));
  if (!row) return undefined;
  const { provider, baseUrl, model, contextTokens = null, sealedKey } = row.value as Saved;
  const apiKey = sealedKey && unseal(sealedKey, baseUrl);
  const key = sealedKey ? (apiKey ? 'set' : 'unreadable') : 'none';
  return { view: { source: 'saved', provider, baseUrl, model, contextTokens, key }, apiKey };
}

export const currentConnection = async () => fromEnvironment() ?? (await fromDatabase());

export function keyOf({ view, apiKey }: Current): string | undefined {
  if (view.key === 'unreadable') throw new AppError('model_key_unreadable');
  return apiKey;
}

/** Fills in a key that was left out, but only for the address that the key was given for. */
export async function withKnownKey<Draft extends Server>(draft: Draft): Promise<Draft> {
  if (draft.apiKey !== undefined) return draft;
  const current = await currentConnection();
  return current?.view.baseUrl === draft.baseUrl ? { ...draft, apiKey: keyOf(current) } : draft;
}

export async function modelStatus(): Promise<ModelStatus> {
  const { model, sqlModel, contextTokens } = config();
  const named = { OPENAI_MODEL: model, ERRAND_SQL_MODEL: sqlModel, ERRAND_CONTEXT_TOKENS: contextTokens };
  return {
    connection: (await currentConnection())?.view ?? null,
    overrides: Object.entries(named).flatMap(([name, value]) => (value ? [name] : [])),
  };
}

function checkEditable(): void {
  if (fromEnvironment()) throw new AppError('model_set_by_environment');
}

export async function saveConnection(draft: Connection): Promise<void> {
  checkEditable();
  const { apiKey, ...rest } = await withKnownKey(draft);
  const value: Saved = { ...rest, sealedKey: apiKey ? seal(apiKey, rest.baseUrl) : undefined };
  await db
    .insert(instanceSettings)
    .values({ key: ROW, value })
    .onConflictDoUpdate({ target: instanceSettings.key, set: { value } });
}

export async function forgetConnection(): Promise<void> {
  checkEditable();
  await db.delete(instanceSettings).where(eq(instanceSettings.key, ROW));
}
