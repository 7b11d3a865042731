import { generateId } from 'ai';
import { openings, opensCall, readCalls } from './call-notations';
import { type CallOptions, earlierCalls } from './parts';
import type { Piece, Sorter } from './sorting';

/** The same for a text however often it was escaped as JSON, and however it is laid out. */
const gist = (text: string) => text.replace(/\\+[nrt]|[\\\s]/g, '');

/** A model that reads out a to-do's title, or repeats the user, is not calling anything. */
function isQuoted(body: string, { prompt }: CallOptions): boolean {
  const sources = prompt.flatMap((message): unknown[] => {
    if (message.role === 'user') return message.content;
    if (message.role !== 'tool') return [];
    // An error quotes the broken call, which the model may well print again.
    return message.content.filter(
      (part) => part.type === 'tool-result' && !part.output.type.startsWith('error'),
    );
  });
  return gist(JSON.stringify(sources)).includes(gist(body));
}

/** Makes real tool calls of printed ones. Text waits only while it could still be the start of one. */
export function printedCalls(options: CallOptions): Sorter {
  // A turn's last step offers no tools, and a model may print a call all the same.
  const offered = options.tools?.map(({ name }) => name) ?? [];
  const names = [...new Set([...offered, ...earlierCalls(options).map(({ toolName }) => toolName)])];
  if (names.length === 0) return (text) => [{ type: 'text', text }];

  const known = openings(names);
  let held = '';
  /** The backticks that opened the code which is passing through. */
  let code = '';

  function pass(length: number): Piece[] {
    const text = held.slice(0, length);
    held = held.slice(length);
    return [{ type: 'text', text }];
  }

  function passMark(ended: boolean): Piece[] | undefined {
    const [ticks] = /^`+/.exec(held) ?? [];
    if (ticks === held && !ended) return undefined;
    if (ticks) code = code ? (ticks.length >= code.length ? '' : code) : ticks;
    else if (held.startsWith('\n') && code.length < 3) code = '';
    return pass(ticks?.length ?? 1);
  }

  function takeCalls(ended: boolean): Piece[] | undefined {
    const { calls, body, rest, tagged, fenced, closed } = readCalls(held);
    if (!closed && !ended) return undefined;
    // A fenced call of some other tool is an example that the user asked for.
    const meant = tagged || calls.some(({ toolName }) => !fenced || names.includes(toolName));
    if (!meant || isQuoted(body, options))
      return held.startsWith('`') ? passMark(ended) : pass(held.indexOf(body) + body.length || 1);
    if (!ended) return undefined;
    held = rest;
    return calls.map((call) => ({ type: 'tool-call', toolCallId: generateId(), ...call }));
  }

  /** Undefined when only more text can tell. */
  function next(ended: boolean): Piece[] | undefined {
    const mark = held.search(code ? /[`\n]/ : /[`<[{]/);
    if (mark !== 0) return pass(mark < 0 ? held.length : mark);
    const opens = code ? 'no' : opensCall(held, known);
    if (opens === 'yes') return takeCalls(ended);
    return opens === 'maybe' && !ended ? undefined : passMark(ended);
  }

  return (text, ended) => {
    held += text;
    const pieces: Piece[] = [];
    for (let more; held && (more = next(ended));) pieces.push(...more);
    return pieces;
  };
}
