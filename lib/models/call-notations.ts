/** The ways in which models print a tool call when their server does not parse it. */
import { isObject, parseJson } from './parts';

interface PrintedCall {
  toolName: string;
  /** Left as it was printed when it cannot be read, so that the call fails by the usual rules. */
  input: string;
}

interface Reading {
  calls: PrintedCall[];
  /** The call without its tags and its fence. */
  body: string;
  rest: string;
  tagged: boolean;
  fenced: boolean;
  closed: boolean;
}

const LOOKAHEAD = 200;
const FENCE = /^```(?:json|xml|tool_call|tool_code)?\s*/;
const TAG = /^(?:<tool_call>|\[TOOL_REQUEST\]|\[TOOL_CALLS\]|<\|python_tag\|>)\s*/;
const END_TAG = /<\/tool_call>|\[END_TOOL_REQUEST\]|(?=<tool_call>|\[TOOL_REQUEST\]|\[TOOL_CALLS\])/;
const LEFTOVERS = /^(?:[\s,;}]|<\/tool_call>|<\/function>|\[END_TOOL_REQUEST\])*/;

/** How a call can begin, with no spaces and with its name blanked. */
export function openings(toolNames: string[]): string[] {
  const named = ['"name":"","arguments":', '"name":"","parameters":'];
  const keys = [...named, '"arguments":{', '"parameters":{', '"type":"function",', '"function":{'];
  const json = [...keys, '"tool_calls":['].flatMap((key) => [`{${key}`, `[{${key}`]);
  const tagged = ['<tool_call>', '[TOOL_REQUEST]', '<|python_tag|>'].flatMap((tag) =>
    ['{', '[', '<', '```', ...toolNames].map((next) => tag + next),
  );
  const bare = [...json, ...tagged, '[TOOL_CALLS]', '<function='];
  const fences = ['', '```', '```json', '```xml', '```tool_call', '```tool_code'];
  return fences.flatMap((fence) => bare.map((opening) => fence + opening));
}

export function opensCall(text: string, known: string[]): 'yes' | 'no' | 'maybe' {
  const start = text
    .slice(0, LOOKAHEAD)
    .replace(/\s/g, '')
    .replace(/("name":")[\w.-]*/, '$1');
  if (known.some((opening) => start.startsWith(opening))) return 'yes';
  return text.length < LOOKAHEAD && known.some((opening) => opening.startsWith(start)) ? 'maybe' : 'no';
}

/** Where the JSON value that starts at `from` ends, if it does. */
function jsonEnd(text: string, from: number): number | undefined {
  let depth = 0;
  for (const { 0: token, index } of text.slice(from).matchAll(/"(?:[^"\\]|\\.?)*(?:"|$)|[{}[\]]/gs)) {
    if (token === '{' || token === '[') depth++;
    if ((token === '}' || token === ']') && --depth === 0) return from + index + 1;
  }
  return undefined;
}

function fromJson(value: unknown): PrintedCall[] {
  if (Array.isArray(value)) return value.flatMap(fromJson);
  if (!isObject(value)) return [];
  // With a description it defines a tool, and calls none.
  if (typeof value.name !== 'string' || 'description' in value)
    return fromJson(value.tool_calls ?? value.function);
  const { name, ...beside } = value;
  const input = value.arguments ?? value.parameters ?? beside;
  return [{ toolName: name, input: typeof input === 'string' ? input : JSON.stringify(input) }];
}

/** Qwen's `<parameter=name>value</parameter>`, or the JSON that Llama puts in the same place. */
function fromParameters(text: string): string {
  const found = [...text.matchAll(/<parameter=([^>]+)>(.*?)<\/parameter>/gs)];
  if (found.length === 0) return text.trim();
  return JSON.stringify(Object.fromEntries(found.map(([, name, value = '']) => [name, value.trim()])));
}

function readBody(text: string): { calls: PrintedCall[]; length: number; closed: boolean } {
  const [element, name, inside = ''] = /^<function=([\w.-]+)>(.*?)<\/function>/s.exec(text) ?? [];
  if (element && name) {
    const calls = [{ toolName: name, input: fromParameters(inside) }];
    return { calls, length: element.length, closed: true };
  }
  // Mistral puts the name first: `todo[ARGS]{…}`.
  const [lead, leadName] = /^(?:([\w.-]+)\s*(?:\[ARGS\])?\s*)?(?=[{[])/.exec(text) ?? [];
  const end = lead === undefined ? undefined : jsonEnd(text, lead.length);
  const json = text.slice(lead?.length, end);
  const value = parseJson(json);
  if (end && value) {
    return {
      calls: leadName ? [{ toolName: leadName, input: json }] : fromJson(value),
      length: end,
      closed: true,
    };
  }
  const length = END_TAG.exec(text)?.index ?? end ?? text.length;
  const [, toolName = 'unknown'] = /(?:["']name["']\s*:\s*["']|<function=|^)([\w-]+)/.exec(text) ?? [];
  return { calls: [{ toolName, input: text.slice(0, length) || '?' }], length, closed: end !== undefined };
}

/** Reads the call, or the list of calls, that `text` opens with. */
export function readCalls(text: string): Reading {
  const unfenced = text.replace(FENCE, '');
  const untagged = unfenced.replace(TAG, '');
  const inner = untagged.replace(FENCE, '');
  const tagged = untagged !== unfenced || inner.startsWith('<function=');
  const fenced = unfenced !== text || inner !== untagged;
  const { calls, length, closed } = readBody(inner);
  const body = inner.slice(0, length);
  if (tagged && calls.length === 0) calls.push({ toolName: 'unknown', input: body });

  let rest = inner.slice(length).replace(LEFTOVERS, '');
  if (fenced && rest.startsWith('```')) rest = rest.slice(3).replace(LEFTOVERS, '');
  // The fence goes on, perhaps with another call.
  else if (fenced && rest.includes('```')) rest = `\`\`\`\n${rest}`;
  return { calls, body, rest, tagged, fenced, closed };
}
