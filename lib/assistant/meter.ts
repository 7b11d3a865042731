import type { LanguageModelMiddleware } from 'ai';

interface Usage {
  inputTokens: { total: number | undefined };
  outputTokens: { total: number | undefined };
}

/** Counts what a turn costs, across the assistant and every nested model. */
export function createMeter() {
  const started = performance.now();
  const elapsed = () => Math.round(performance.now() - started);
  const totals = {
    modelCalls: 0,
    inputTokens: 0,
    outputTokens: 0,
    tools: [] as string[],
    firstTokenMs: undefined as number | undefined,
  };

  function count({ inputTokens, outputTokens }: Usage): void {
    totals.inputTokens += inputTokens.total ?? 0;
    totals.outputTokens += outputTokens.total ?? 0;
  }

  const middleware: LanguageModelMiddleware = {
    async wrapGenerate({ doGenerate }) {
      totals.modelCalls++;
      const result = await doGenerate();
      count(result.usage);
      return result;
    },
    async wrapStream({ doStream }) {
      totals.modelCalls++;
      const { stream, ...rest } = await doStream();
      const counted: typeof stream = stream.pipeThrough(
        new TransformStream({
          transform(part, controller) {
            if (part.type === 'text-delta') totals.firstTokenMs ??= elapsed();
            if (part.type === 'finish') count(part.usage);
            controller.enqueue(part);
          },
        }),
      );
      return { ...rest, stream: counted };
    },
  };

  return {
    middleware,
    countTool: (name: string) => void totals.tools.push(name),
    read: () => ({ ...totals, totalMs: elapsed() }),
  };
}

export type Meter = ReturnType<typeof createMeter>;
