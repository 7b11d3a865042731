import { type TextStreamPart, type ToolSet, toUIMessageStream } from 'ai';
import { AppError, toProblem } from '../errors';
import { explainModelFailure } from '../models/failure';
import type { Turn } from './turn';

/** Writes an agent's stream into the reply, and throws what made it fail. */
export async function relay<Tools extends ToolSet>(
  { owner, live }: Turn,
  stream: ReadableStream<TextStreamPart<Tools>>,
  tools: Tools,
): Promise<void> {
  let failure: AppError | undefined;
  const untilBroken = new TransformStream<TextStreamPart<Tools>, TextStreamPart<Tools>>({
    transform(part, controller) {
      // A tool throws only when its own model or the database is down. A malformed call is dynamic, and goes back to the model.
      if (part.type === 'error' || (part.type === 'tool-error' && !part.dynamic)) {
        failure = explainModelFailure(part.error);
        controller.terminate();
      } else if (part.type !== 'abort') controller.enqueue(part);
    },
  });
  const chunks = toUIMessageStream({
    stream: stream.pipeThrough(untilBroken),
    tools,
    sendStart: false,
    sendFinish: false,
    onError: () => toProblem(new AppError('bad_tool_call'), owner.language).message,
  });
  for await (const chunk of chunks) live.write(chunk);
  live.signal.throwIfAborted();
  if (failure) throw failure;
}
