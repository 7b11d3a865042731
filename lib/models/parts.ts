import type { LanguageModelMiddleware } from 'ai';

type Call = Parameters<NonNullable<LanguageModelMiddleware['wrapStream']>>[0];
type Stream = Awaited<ReturnType<Call['doStream']>>['stream'];

export type CallOptions = Call['params'];
export type Content = Awaited<ReturnType<Call['doGenerate']>>['content'][number];
export type StreamPart = Stream extends ReadableStream<infer Part> ? Part : never;
export type ToolCall = Extract<StreamPart, { type: 'tool-call' }>;

/** The tool calls that were made earlier in the conversation. */
export const earlierCalls = ({ prompt }: CallOptions) =>
  prompt.flatMap((message) =>
    message.role === 'assistant' ? message.content.filter((part) => part.type === 'tool-call') : [],
  );

/** `pipeThrough` would do, but puts two streams and a pipe in each token's way, where this puts one stream. */
export function mapParts(stream: Stream, map: (part: StreamPart) => StreamPart[]): Stream {
  const reader = stream.getReader();
  return new ReadableStream({
    async pull(controller) {
      let parts: StreamPart[] = [];
      while (parts.length === 0) {
        const { done, value } = await reader.read();
        if (done) return controller.close();
        parts = map(value);
      }
      for (const part of parts) controller.enqueue(part);
    },
    cancel: (reason) => reader.cancel(reason),
  });
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
