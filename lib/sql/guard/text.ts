import { scan } from 'libpg-query';

const FENCE = /`{3,}|~{3,}/;
const LANGUAGE = /^[ \t]*(\w*sql\w*|postgres|text|plaintext)\s/i;

/** A statement may store a note that has a fence in it. That fence is data. */
function endsInsideString(before: string): boolean {
  const start = before.search(/^[ \t]*(select|insert|update|delete)\s/im);
  return start >= 0 && before.slice(start).split("'").length % 2 === 0;
}

/** The SQL in a model's reply, without the reasoning, prose and Markdown around it. */
export function unwrap(reply: string): string {
  const text = reply.replace(/^\s*<think>.*?<\/think>/s, '').trim();
  const fence = FENCE.exec(text);
  if (!fence) return /^`([^`]+)`$/.exec(text)?.[1] ?? text;
  if (endsInsideString(text.slice(0, fence.index))) return text;

  // Up to the last fence and not the next: of two blocks, neither may be dropped in silence.
  const rest = text.slice(fence.index + fence[0].length).replace(LANGUAGE, '');
  const end = rest.lastIndexOf(fence[0]);
  if (end >= 0) return rest.slice(0, end).trim();
  // A reply that was cut short may have lost its WHERE.
  return rest.endsWith(';') ? rest.trim() : text;
}

/** Drops the comments and semicolons at either end. The scanner counts in bytes. */
export async function trimStatement(text: string): Promise<string> {
  if (!text) return '';
  const { tokens } = await scan(text);
  const matters = tokens.map((token) => token.text !== ';' && !token.tokenName.endsWith('_COMMENT'));
  const first = tokens[matters.indexOf(true)];
  const afterLast = tokens[matters.lastIndexOf(true) + 1];
  return first ? Buffer.from(text).subarray(first.start, afterLast?.start).toString().trim() : '';
}
