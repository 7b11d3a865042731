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

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
