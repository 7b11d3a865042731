/** The built-in model behind the AI SDK's interfaces. */
import { type EmbeddingModel, type LanguageModel, UnsupportedFunctionalityError } from 'ai';
import { answersIn, type Model, withOdds } from '../../models/closed';
import type { CallOptions, StreamPart } from '../../models/parts';
import type { Line, Tokens } from './protocol';
import { type ModelFiles, runJob } from './supervisor';

const MAX_TOKENS = 512;

function linesOf({ prompt, tools }: CallOptions): Line[] {
  if (tools?.length) throw new UnsupportedFunctionalityError({ functionality: 'tools' });
  return prompt.flatMap(({ role, content }) => {
    if (role === 'system') return { role, text: content };
    const text = content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n');
    return role === 'tool' ? [] : { role, text };
  });
}

const ending = ({ cached, read, written, cutOff }: Tokens & { cutOff?: boolean }) => ({
  finishReason: { unified: cutOff ? ('length' as const) : ('stop' as const), raw: undefined },
  usage: {
    inputTokens: { total: cached + read, noCache: read, cacheRead: cached, cacheWrite: undefined },
    outputTokens: { total: written, text: written, reasoning: undefined },
  },
});

export function builtInModel(name: string, files: ModelFiles, user: string): Model {
  const write = (options: CallOptions, onText: (text: string) => void, signal = options.abortSignal) =>
    runJob(
      'write',
      { lines: linesOf(options), maxTokens: options.maxOutputTokens ?? MAX_TOKENS },
      { files, user, signal, onText },
    );

  return {
    specificationVersion: 'v4',
    provider: 'built-in',
    modelId: name,
    supportedUrls: {},

    async doGenerate(options) {
      const answers = answersIn(options);
      if (!answers) {
        let text = '';
        const result = await write(options, (more) => (text += more));
        return { content: [{ type: 'text', text }], ...ending(result), warnings: [] };
      }
      const [instructions = '', question = ''] = linesOf(options).map(({ text }) => text);
      const caller = { files, user, signal: options.abortSignal };
      const { odds, ...tokens } = await runJob('choose', { instructions, question, answers }, caller);
      return { ...withOdds(answers, odds), ...ending(tokens), warnings: [] };
    },

    async doStream(options) {
      const id = 'text';
      const unread = new AbortController();
      const signal = options.abortSignal
        ? AbortSignal.any([options.abortSignal, unread.signal])
        : unread.signal;
      const stream = new ReadableStream<StreamPart>({
        start(controller) {
          const put = (part: StreamPart) => signal.aborted || controller.enqueue(part);
          put({ type: 'text-start', id });
          write(options, (delta) => put({ type: 'text-delta', id, delta }), signal)
            .then((result) => {
              put({ type: 'text-end', id });
              put({ type: 'finish', ...ending(result) });
              controller.close();
            })
            .catch((error: unknown) => controller.error(error));
        },
        cancel: () => unread.abort(),
      });
      return { stream };
    },
  } satisfies LanguageModel;
}

export function builtInEmbedder(files: ModelFiles, user: string): Exclude<EmbeddingModel, string> {
  return {
    specificationVersion: 'v4',
    provider: 'built-in',
    modelId: files.embeddingFile ?? '',
    // Others get their turn between calls.
    maxEmbeddingsPerCall: 50,
    supportsParallelCalls: false,
    async doEmbed({ values: texts, abortSignal: signal }) {
      const { vectors = [] } = await runJob('embed', { texts }, { files, user, signal });
      return { embeddings: vectors, warnings: [] };
    },
  };
}
