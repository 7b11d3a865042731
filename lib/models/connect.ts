import { createOpenAI } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { defaultSettingsMiddleware, type EmbeddingModel, wrapLanguageModel } from 'ai';
import { LRUCache } from 'lru-cache';
import { builtInEmbedder, builtInModel } from '../built-in/runtime/model';
import { CONTEXT_TOKENS } from '../built-in/runtime/protocol';
import { config } from '../config';
import { AppError, isAppError } from '../errors';
import { singleton } from '../singleton';
import { closedOnServer, type Model } from './closed';
import { explainingFailures } from './explaining';
import { listModels } from './list';
import { printedCalls } from './printed-calls';
import { defaultContextTokens, PRESETS, type Provider } from './providers';
import { rewriting } from './rewriting';
import type { Connection, Server } from './schema';
import { sortText } from './sorting';
import { type Choice, currentChoice, keyOf } from './store';
import { thoughts } from './thinking';
import { tidyToolCalls } from './tool-calls';
import { modelFetch } from './transport';

export interface Models {
  assistant: Model;
  sql: Model;
  contextTokens: number;
  embedder?: EmbeddingModel;
}

/** OpenAI keeps every response unless it is told not to. */
const storeNothing = defaultSettingsMiddleware({
  settings: { providerOptions: { openai: { store: false } } },
});

const FIRST_MODEL_MS = 60_000;

function inDialect(provider: Provider, body: Record<string, unknown>): Record<string, unknown> {
  const { extraBody, reasoningField = 'reasoning_content' } = PRESETS[provider];
  const messages = (body.messages as Record<string, unknown>[]).map(({ reasoning_content, ...message }) => ({
    ...message,
    [reasoningField]: reasoning_content,
  }));
  return { ...body, messages, ...extraBody };
}

export function languageModel(connection: Connection): Model {
  // Never undefined, or the OpenAI provider would take the environment's key to this address.
  const { provider, baseUrl, model, apiKey = '', guided = 'off' } = connection;
  const server = { baseURL: baseUrl, apiKey, fetch: modelFetch };
  const explaining = explainingFailures(connection);
  const closed = guided === 'off' ? [] : [closedOnServer(guided, provider, new URL(baseUrl).host)];
  if (provider === 'openai') {
    return wrapLanguageModel({
      model: createOpenAI(server)(model),
      middleware: [...closed, rewriting((options) => [tidyToolCalls(options)]), explaining, storeNothing],
    });
  }
  const compatible = createOpenAICompatible({
    ...server,
    name: provider,
    includeUsage: true,
    supportsStructuredOutputs: guided === 'schema',
    transformRequestBody: (body) => inDialect(provider, body),
  });
  // Thoughts go first, so a call that was only thought about is never made.
  const evening = rewriting((options) => [
    sortText(thoughts),
    sortText(() => printedCalls(options)),
    tidyToolCalls(options),
  ]);
  return wrapLanguageModel({ model: compatible(model), middleware: [...closed, evening, explaining] });
}

export async function firstModel(server: Server): Promise<string> {
  const [first] = await listModels(server).catch((error: unknown) => {
    if (isAppError(error) && error.code === 'model_list_failed') return [];
    throw error;
  });
  if (!first) throw new AppError('model_unnamed', { host: new URL(server.baseUrl).host });
  return first;
}

/** Remembered only briefly, because the user may load another model there. */
async function recentFirstModel(server: Server): Promise<string> {
  const recent = singleton('first-models', () => new Map<string, { model: string; until: number }>());
  const known = recent.get(server.baseUrl);
  if (known && Date.now() < known.until) return known.model;
  const model = await firstModel(server);
  recent.set(server.baseUrl, { model, until: Date.now() + FIRST_MODEL_MS });
  return model;
}

/** Making a client compiles its schemas, which takes longer than the rest of a turn's start. */
const clients = new LRUCache<string, Model, Connection>({
  max: 4,
  memoMethod: (_key, _stale, { context }) => languageModel(context),
});

const clientFor = (connection: Connection) =>
  clients.memo(JSON.stringify(connection), { context: connection });

/** A small model, which is asked narrow questions and gets no tools. */
export const isGuided = (choice: Choice): boolean =>
  'builtIn' in choice || choice.server.view.guided !== 'off';

/** The built-in model serves each `user` in turn. */
export async function modelsOf(choice: Choice, user = ''): Promise<Models> {
  if ('builtIn' in choice) {
    const { name, ...files } = choice.builtIn;
    const model = builtInModel(name, files, user);
    const embedder = files.embeddingFile ? builtInEmbedder(files, user) : undefined;
    return { assistant: model, sql: model, contextTokens: CONTEXT_TOKENS, embedder };
  }
  const { view } = choice.server;
  const { provider, baseUrl, guided } = view;
  const server = { provider, baseUrl, apiKey: keyOf(choice.server) };
  const model = config().model ?? view.model ?? (await recentFirstModel(server));
  return {
    assistant: clientFor({ ...server, guided, model }),
    sql: clientFor({ ...server, guided, model: config().sqlModel ?? model }),
    contextTokens: config().contextTokens ?? view.contextTokens ?? defaultContextTokens(provider, baseUrl),
  };
}

/** Null when no model is connected. */
export async function currentModels(): Promise<Models | null> {
  const choice = await currentChoice();
  return choice ? modelsOf(choice) : null;
}
