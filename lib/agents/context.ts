/** Fitting a conversation into a model's context. */
import type { ModelMessage } from 'ai';

/** A picture costs about a thousand tokens, however many bytes it has. */
const PICTURE = ' '.repeat(3000);

/** On the safe side for common tokenizers: a token for each Chinese character, or for three others. */
export function estimateTokens(value: unknown): number {
  const text = JSON.stringify(value, (_, part: { type?: string } | null) =>
    part?.type === 'file' ? PICTURE : part,
  );
  return Math.ceil(Buffer.byteLength(text) / 3);
}

const SHORTEST_RESULT = 300;

/** When the last turn alone is too long, its tool results share the room and lose their last lines. */
function shortenResults(messages: ModelMessage[], tokens: number): ModelMessage[] {
  const results = messages.filter(({ role }) => role === 'tool');
  const room = tokens - estimateTokens(messages) + estimateTokens(results);
  const share = room / results.flatMap(({ content }) => content as unknown[]).length;
  return messages.map((message) => {
    if (message.role !== 'tool') return message;
    const content = message.content.map((part) => {
      if (part.type !== 'tool-result' || part.output.type !== 'text') return part;
      const { value } = part.output;
      const length = Math.max(SHORTEST_RESULT, (value.length * share) / estimateTokens(value));
      if (length >= value.length) return part;
      const start = value.slice(0, length).replace(/\n.*$/, '').toWellFormed();
      return { ...part, output: { ...part.output, value: `${start}\n(cut to fit; the user sees the rest)` } };
    });
    return { ...message, content };
  });
}

/**
 * The newest turns that fit, and always the last. A cut falls only before a user's message, so never between
 * a tool call and its result.
 */
export function fit(messages: ModelMessage[], tokens: number): ModelMessage[] {
  let start = messages.findLastIndex(({ role }) => role === 'user');
  let used = 0;
  for (const [index, message] of [...messages.entries()].reverse()) {
    used += estimateTokens(message);
    if (used > tokens) break;
    if (message.role === 'user') start = index;
  }
  const kept = messages.slice(Math.max(start, 0));
  return estimateTokens(kept) > tokens ? shortenResults(kept, tokens) : kept;
}
