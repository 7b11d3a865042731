import type { ToolSet } from 'ai';
import { z } from 'zod';

/** An agent is data. `Kit` is whatever its tools need of the turn that they serve. */
export interface Agent<Kit> {
  name: string;
  /** What a model reads when it chooses between agents. */
  description: string;
  system: string;
  /** The task as the agent is given it: `{input}`, and any earlier output by its key. */
  instruction: string;
  tools: (kit: Kit) => ToolSet;
  /** Its answer must be JSON of this shape. */
  output?: z.ZodType;
  /** How many of the session's latest messages it may see. */
  history: number;
}

/** The schema of a tool that takes nothing. Like every schema it is made once, and not for each turn. */
export const NO_INPUT = z.object({});

/** Fills in `{name}` placeholders, in one pass: braces in a value are the value's own. */
export function fill(template: string, values: Record<string, string>): string {
  return template
    .replace(/\{(\w+)\}/g, (whole, key: string) => (Object.hasOwn(values, key) ? `${values[key]}` : whole))
    .trim();
}

/** The schema is asked for in words, because servers disagree about `response_format`. */
export function systemOf({ system, output }: Pick<Agent<never>, 'system' | 'output'>): string {
  return output
    ? `${system}\nAnswer with JSON alone, of this schema: ${JSON.stringify(z.toJSONSchema(output))}`
    : system;
}

/** The JSON in an answer, or undefined if it has none of the agent's shape. */
export function outputOf({ output }: Pick<Agent<never>, 'output'>, answer: string): unknown {
  try {
    return output?.parse(JSON.parse(answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1)));
  } catch {
    return undefined;
  }
}
