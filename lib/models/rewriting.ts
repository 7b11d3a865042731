import type { LanguageModelMiddleware } from 'ai';
import { type CallOptions, type Content, mapParts, type StreamPart } from './parts';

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
    const stream = mapParts(result.stream, (sent) =>
      rewriters.reduce((parts, { part }) => parts.flatMap((each) => [...part(each)]), [sent]),
    );
    return { ...result, stream };
  },
});
