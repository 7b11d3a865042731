import type { ModelMessage } from 'ai';

/** What a tool can recall of its session. */
export interface Memory {
  /** The last few messages as lines of text, with what the tools answered, this turn's included. */
  transcript: () => Promise<string>;
  /** Whether free prose from the web or a document is in the messages that a model is sent. */
  holdsOutsideText: () => Promise<boolean>;
}

const LINES = 10;
const LINE_CHARACTERS = 1200;
const TOTAL_CHARACTERS = 3000;

export function linesOf({ role, content }: ModelMessage): string[] {
  if (typeof content === 'string') return [`${role}: ${content}`];
  return content.flatMap((part) => {
    if (part.type === 'text') return `${role}: ${part.text}`;
    return part.type === 'tool-result' && part.output.type === 'text'
      ? `${part.toolName} tool: ${part.output.value}`
      : [];
  });
}

export function transcriptOf(messages: ModelMessage[]): string {
  const lines = messages.flatMap(linesOf).slice(-LINES);
  const short = lines.map((line) =>
    line.length > LINE_CHARACTERS ? `${line.slice(0, LINE_CHARACTERS).toWellFormed()}…` : line,
  );
  while (short.join('').length > TOTAL_CHARACTERS) short.shift();
  return short.join('\n');
}
