import { createOpenAI } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { defaultSettingsMiddleware, wrapLanguageModel } from 'ai';
import { config } from '../config';
import { AppError, isAppError } from '../errors';
import { explainingFailures } from './explaining';
import { listModels } from './list';
import { defaultContextTokens, PRESETS } from './providers';
import type { Connection, Server } from './schema';
import { currentConnection, keyOf } from './store';
import { modelFetch } from './transport';

type LanguageModel = ReturnType<typeof wrapLanguageModel>;

export interface Models {
  assistant: LanguageModel;
  sql: LanguageModel;
  contextTokens: number;
}

/** OpenAI keeps every response unless it is told not to. */
const storeNothing = defaultSettingsMiddleware({
  settings: { providerOptions: { openai: { store: false } } },
});

export function languageModel(connection: Connection): LanguageModel {
  // Never undefined, or the OpenAI provider would take the environment's key to this address.
  const { provider, baseUrl, model, apiKey = '' } = connection;
  const server = { baseURL: baseUrl, apiKey, fetch: modelFetch };
  const explaining = explainingFailures(connection);
  if (provider === 'openai') {
    return wrapLanguageModel({ model: createOpenAI(server)(model), middleware: [explaining, storeNothing] });
  }
  const compatible = createOpenAICompatible({
    ...server,
    name: provider,
    includeUsage: true,
    transformRequestBody: (body) => ({ ...body, ...PRESETS[provider].extraBody }),
  });
  return wrapLanguageModel({ model: compatible(model), middleware: explaining });
}

export async function firstModel(server: Server): Promise<string> {
  const [first] = await listModels(server).catch((error: unknown) => {
    if (isAppError(error) && error.code === 'model_list_failed') return [];
    throw error;
  });
  if (!first) throw new AppError('model_unnamed', { host: new URL(server.baseUrl).host });
  return first;
}

/** Null when no model is connected. */
export async function currentModels(): Promise<Models | null> {
  const current = await currentConnection();
  if (!current) return null;
  const { view } = current;
  const server = { provider: view.provider, baseUrl: view.baseUrl, apiKey: keyOf(current) };
  const model = config().model ?? view.model ?? (await firstModel(server));
  return {
    assistant: languageModel({ ...server, model }),
    sql: languageModel({ ...server, model: config().sqlModel ?? model }),
    contextTokens:
      config().contextTokens ?? view.contextTokens ?? defaultContextTokens(view.provider, view.baseUrl),
  };
}
