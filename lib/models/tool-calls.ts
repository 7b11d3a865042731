import { generateId } from 'ai';
import { type CallOptions, earlierCalls, isObject, parseJson, type ToolCall } from './parts';
import type { Rewriter } from './rewriting';

function alternatives(schema: unknown): Record<string, unknown>[] {
  if (!isObject(schema)) return [];
  return [schema, ...[schema.anyOf, schema.oneOf].flat().flatMap(alternatives)];
}

/** Reads `"3"` as 3, and so for booleans, lists and objects, but only where the schema takes no string. */
function typed(value: unknown, schema: unknown): unknown {
  const options = alternatives(schema);
  const types = options.flatMap(({ type }) => type ?? []);
  if (typeof value === 'string') {
    const parsed = types.length > 0 && !types.includes('string') ? parseJson(value) : undefined;
    return parsed === undefined ? value : typed(parsed, schema);
  }
  if (Array.isArray(value))
    return value.map((item) => typed(item, { anyOf: options.map(({ items }) => items) }));
  if (!isObject(value)) return value;
  const schemaOf = (key: string) => ({
    anyOf: options.map(({ properties }) => isObject(properties) && properties[key]),
  });
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, typed(item, schemaOf(key))]));
}

/** Gives each tool call an id of its own, and arguments of the types that its tool declares. */
export function tidyToolCalls(options: CallOptions): Rewriter {
  // Some servers count from `call_0` in every step, and a stored reply finds its calls by id.
  const renamed = new Map(earlierCalls(options).map(({ toolCallId }) => [toolCallId, generateId()]));
  const unique = (id: string) => renamed.get(id) ?? id;

  function tidy(call: ToolCall): ToolCall {
    const tool = options.tools?.find(({ name }) => name === call.toolName);
    const value = tool?.type === 'function' ? typed(parseJson(call.input), tool.inputSchema) : undefined;
    const input = value === undefined ? call.input : JSON.stringify(value ?? {});
    return { ...call, toolCallId: unique(call.toolCallId) || generateId(), input };
  }

  return {
    whole: (content) => content.map((part) => (part.type === 'tool-call' ? tidy(part) : part)),
    part(part) {
      switch (part.type) {
        case 'tool-call':
          return [tidy(part)];
        case 'tool-input-start':
        case 'tool-input-delta':
        case 'tool-input-end':
          return [{ ...part, id: unique(part.id) }];
        default:
          return [part];
      }
    },
  };
}
