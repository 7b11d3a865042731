/** Middleware for one run of any agent: it keeps to the budget, does not go round in circles, and ends in words. */
import type { LanguageModelMiddleware, ToolSet } from 'ai';
import { AppError, isAppError } from '../errors';
import type { Budget } from './budget';

export type Ending = 'budget' | 'repeating';

const NUDGE = 'You are repeating yourself. Use the results that you have, or try something else.';
const WRAP_UP = 'Stop here. Tell the user briefly what was done and what was not.';

/** A call that the guards did not run. The model is told, and the run goes on. */
export const isRefusal = (error: unknown) =>
  isAppError(error) && (error.code === 'repeated_call' || error.code === 'too_many_calls');

type Prompt = Parameters<NonNullable<LanguageModelMiddleware['transformParams']>>[0]['params']['prompt'];

/** At the end of the last tool result: some servers refuse a user's message straight after one. */
function withRemark(prompt: Prompt, remark: string): Prompt {
  const last = prompt.at(-1);
  const result = last?.role === 'tool' ? last.content.at(-1) : undefined;
  if (last?.role !== 'tool' || result?.type !== 'tool-result' || !('value' in result.output)) return prompt;
  const { value } = result.output;
  const output = {
    type: 'text' as const,
    value: `${typeof value === 'string' ? value : JSON.stringify(value)}\n\n${remark}`,
  };
  return [
    ...prompt.slice(0, -1),
    { ...last, content: [...last.content.slice(0, -1), { ...result, output }] },
  ];
}

/** The same for the same fields in any order. */
const keyOf = (name: string, input: object) =>
  JSON.stringify([name, Object.entries(input).sort(([a], [b]) => a.localeCompare(b))]);

/** `spare` steps are left for the agent that called this one. */
export function createGuards(budget: Budget, spare: number) {
  const calls = new Set<string>();
  const replies = new Set<string>();
  let repeats = 0;
  let repeatedNow = false;
  let ending: Ending | undefined;

  const model: LanguageModelMiddleware = {
    async transformParams({ params }) {
      // An agent running beside this one may have taken the last step that was theirs to take.
      if (spare > 0 && budget.left.steps <= spare) throw new AppError('too_many_calls');
      const nudge = repeatedNow;
      if (repeatedNow) repeats++;
      repeatedNow = false;
      if (--budget.left.steps <= spare || budget.left.toolCalls <= 0) ending = 'budget';
      else if (repeats > 1) ending = 'repeating';
      // With no tools left, the step has to answer.
      if (ending)
        return {
          ...params,
          tools: undefined,
          toolChoice: undefined,
          prompt: withRemark(params.prompt, WRAP_UP),
        };
      return nudge ? { ...params, prompt: withRemark(params.prompt, NUDGE) } : params;
    },
  };

  function admit(name: string, input: object): void {
    if (ending || budget.left.toolCalls-- <= 0) throw new AppError('too_many_calls');
    const key = keyOf(name, input);
    if (calls.has(key)) {
      repeatedNow = true;
      throw new AppError('repeated_call');
    }
    calls.add(key);
  }

  function guardTool(name: string, tool: ToolSet[string]): ToolSet[string] {
    const { execute } = tool;
    if (!execute) return tool;
    const guarded: typeof execute = (input: object, options) => {
      admit(name, input);
      return execute(input, options);
    };
    return { ...tool, execute: guarded } as ToolSet[string];
  }

  return {
    model,
    tools: (tools: ToolSet): ToolSet =>
      Object.fromEntries(Object.entries(tools).map(([name, tool]) => [name, guardTool(name, tool)])),

    afterStep({
      text,
      toolResults,
    }: {
      text: string;
      toolResults: { toolName: string; input: unknown; output: unknown }[];
    }): void {
      if (replies.has(text)) repeatedNow = true;
      if (text.trim()) replies.add(text);
      // After a write, asking the same question again can get another answer.
      const writes = toolResults.filter(
        ({ output }) => typeof output === 'object' && output !== null && 'changeId' in output,
      );
      if (writes.length === 0) return;
      calls.clear();
      for (const { toolName, input } of writes) calls.add(keyOf(toolName, input as object));
    },

    /** Why the run was brought to an end, if it was. */
    ending: () => ending,
  };
}
