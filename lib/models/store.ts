import { and, eq, inArray, ne } from 'drizzle-orm';
import { db, transaction } from '@/db/client';
import { instanceSettings } from '@/db/schema/users';
import type { BuiltInId } from '../built-in/catalogue';
import { type BuiltInChoice, downloadedModel, namedFile, type Preference } from '../built-in/choice';
import { config } from '../config';
import { AppError } from '../errors';
import { seal, unseal } from '../secrets';
import { PRESETS, providerAt } from './providers';
import { type Connection, type ConnectionView, normalBaseUrl, type Server } from './schema';

const ROW = 'model';
const BUILT_IN_ROW = 'built-in-model';

type Saved = Omit<Connection, 'apiKey'> & { sealedKey?: string };

export interface Current {
  view: ConnectionView;
  apiKey?: string;
}

export type Choice = { builtIn: BuiltInChoice } | { server: Current };

function fromEnvironment(): Current | undefined {
  const { apiKey, baseUrl: address = apiKey && PRESETS.openai.baseUrl } = config();
  if (!address) return undefined;
  const baseUrl = normalBaseUrl(address);
  const provider = providerAt(baseUrl);
  const model = config().model ?? PRESETS[provider].model ?? null;
  const contextTokens = config().contextTokens ?? null;
  const [key, guided] = [apiKey ? 'set' : 'none', config().guided ?? 'off'] as const;
  return { view: { source: 'environment', provider, baseUrl, model, contextTokens, key, guided }, apiKey };
}

function opened({ provider, baseUrl, model, contextTokens = null, sealedKey, ...saved }: Saved): Current {
  const apiKey = sealedKey && unseal(sealedKey, baseUrl);
  const key = sealedKey ? (apiKey ? 'set' : 'unreadable') : 'none';
  const guided = config().guided ?? saved.guided ?? 'off';
  return { view: { source: 'saved', provider, baseUrl, model, contextTokens, key, guided }, apiKey };
}

async function fromDatabase(): Promise<{ saved?: Saved; preference?: Preference }> {
  const rows = await db
    .select()
    .from(instanceSettings)
    .where(inArray(instanceSettings.key, [ROW, BUILT_IN_ROW]));
  const valueOf = (name: string) => rows.find(({ key }) => key === name)?.value;
  return {
    saved: valueOf(ROW) as Saved | undefined,
    preference: (valueOf(BUILT_IN_ROW) as { use: Preference } | undefined)?.use,
  };
}

/** The environment's connection or else the saved one, even while the built-in model is used in its place. */
export async function currentConnection(): Promise<Current | undefined> {
  const named = fromEnvironment();
  if (named) return named;
  const { saved } = await fromDatabase();
  return saved && opened(saved);
}

/** What answers a turn. */
export async function currentChoice(): Promise<Choice | undefined> {
  const file = namedFile();
  if (file) return { builtIn: file };
  const server = fromEnvironment();
  if (server) return { server };
  const { saved, preference } = await fromDatabase();
  // If the chosen files are gone, as after a restore, messages must not start going to a server unasked.
  const chosen = preference === 'off' ? undefined : preference;
  if (saved && !chosen) return { server: opened(saved) };
  if (preference === 'off') return undefined;
  const builtIn = (chosen && downloadedModel([chosen])) ?? downloadedModel();
  return builtIn && { builtIn };
}

export async function currentBuiltIn(): Promise<BuiltInChoice | undefined> {
  const choice = await currentChoice();
  return choice && 'builtIn' in choice ? choice.builtIn : undefined;
}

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

export function checkEditable(): void {
  if (fromEnvironment()) throw new AppError('model_set_by_environment');
}

const put = (key: string, value: unknown) =>
  db
    .insert(instanceSettings)
    .values({ key, value })
    .onConflictDoUpdate({ target: instanceSettings.key, set: { value } });

/** The saved connection stays, and is used again once this is `off`. */
export async function preferBuiltIn(use: Preference): Promise<void> {
  checkEditable();
  await put(BUILT_IN_ROW, { use });
}

/** If this model was chosen, it is as if none had been. */
export async function forgetBuiltIn(id: BuiltInId): Promise<void> {
  await db
    .delete(instanceSettings)
    .where(and(eq(instanceSettings.key, BUILT_IN_ROW), eq(instanceSettings.value, { use: id })));
}

/** Takes the place of the built-in model, if that was chosen. */
export async function saveConnection(draft: Connection): Promise<void> {
  checkEditable();
  const { apiKey, ...rest } = await withKnownKey(draft);
  const value: Saved = { ...rest, sealedKey: apiKey ? seal(apiKey, rest.baseUrl) : undefined };
  await transaction(async () => {
    await put(ROW, value);
    await db
      .delete(instanceSettings)
      .where(and(eq(instanceSettings.key, BUILT_IN_ROW), ne(instanceSettings.value, { use: 'off' })));
  });
}

export async function forgetConnection(): Promise<void> {
  checkEditable();
  await db.delete(instanceSettings).where(eq(instanceSettings.key, ROW));
}
