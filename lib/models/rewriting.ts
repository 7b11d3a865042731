import type { LanguageModelMiddleware } from 'ai';
import type { CallOptions, Content, StreamPart } from './parts';

/** Puts one reply right, whether it comes whole or in parts. */
export interface Rewriter {
  whole: (content: Content[]) => Content[];
  part: (part: StreamPart) => Iterable<StreamPart>;
}

/** Applies the rewriters in order. They share one stream, because each further one delays every token. */
export const rewriting = (rewritersFor: (options: CallOptions) => Rewriter[]): LanguageModelMiddleware => ({
  async wrapGenerate({ doGenerate, params }) {
    const result = await doGenerate();
    const content = rewritersFor(params).reduce((sofar, { whole }) => whole(sofar), result.content);
    return { ...result, content };
  },

  async wrapStream({ doStream, params }) {
    const result = await doStream();
    const rewriters = rewritersFor(params);
    const rewritten = new TransformStream<StreamPart, StreamPart>({
      transform(sent, controller) {
        let parts = [sent];
        for (const { part } of rewriters) parts = parts.flatMap((each) => [...part(each)]);
        for (const part of parts) controller.enqueue(part);
      },
    });
    return { ...result, stream: result.stream.pipeThrough(rewritten) };
  },
});
