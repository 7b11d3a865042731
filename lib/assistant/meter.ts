import type { LanguageModelMiddleware } from 'ai';
import { mapParts } from '../models/parts';
import type { Details } from '../sessions/stored-message';

interface Usage {
  inputTokens: { total: number | undefined };
  outputTokens: { total: number | undefined };
}

/** Records what a turn does and costs, across every agent and nested model. */
export function createMeter() {
  const started = performance.now();
  const elapsed = () => Math.round(performance.now() - started);
  const runs: Details['runs'] = [];
  const steps: Details['steps'] = [];
  const quickTools: string[] = [];
  let firstTokenMs: number | undefined;

  function beginStep(agent: string) {
    const [step, from] = [
      { agent, ms: 0, inputTokens: 0, outputTokens: 0, tools: [] as string[] },
      elapsed(),
    ];
    steps.push(step);
    const end = ({ inputTokens, outputTokens }: Usage) =>
      Object.assign(step, {
        ms: elapsed() - from,
        inputTokens: inputTokens.total ?? 0,
        outputTokens: outputTokens.total ?? 0,
      });
    return { tools: step.tools, end };
  }

  const middleware = (agent: string): LanguageModelMiddleware => ({
    async wrapGenerate({ doGenerate }) {
      const { end } = beginStep(agent);
      const result = await doGenerate();
      end(result.usage);
      return result;
    },
    async wrapStream({ doStream }) {
      const { tools, end } = beginStep(agent);
      const { stream, ...rest } = await doStream();
      const counted = mapParts(stream, (part) => {
        if (part.type === 'text-delta') firstTokenMs ??= elapsed();
        if (part.type === 'tool-call') tools.push(part.toolName);
        if (part.type === 'finish') end(part.usage);
        return [part];
      });
      return { ...rest, stream: counted };
    },
  });

  const sum = (field: 'inputTokens' | 'outputTokens') =>
    steps.reduce((total, step) => total + step[field], 0);

  return {
    middleware,
    /** A tool that no model asked for. */
    countTool: (name: string) => void quickTools.push(name),
    /** Returns the run, whose state the caller keeps up to date. */
    beginRun(agent: string) {
      const run: Details['runs'][number] = { agent, state: 'running' };
      runs.push(run);
      return run;
    },
    details: (): Details => structuredClone({ totalMs: elapsed(), firstTokenMs, runs, steps }),
    totals: () => ({
      modelCalls: steps.length,
      inputTokens: sum('inputTokens'),
      outputTokens: sum('outputTokens'),
      tools: [...quickTools, ...steps.flatMap(({ tools }) => tools)],
      firstTokenMs,
      totalMs: elapsed(),
    }),
  };
}

export type Meter = ReturnType<typeof createMeter>;
