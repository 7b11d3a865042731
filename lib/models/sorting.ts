import { isDeepStrictEqual } from 'node:util';
import { generateId } from 'ai';
import { type Content, parseJson, type StreamPart, type ToolCall } from './parts';
import type { Rewriter } from './rewriting';

export type Piece = { type: 'text' | 'reasoning'; text: string } | ToolCall;

/** Takes a reply's text bit by bit, and returns the pieces that it is sure of so far. */
export type Sorter = (text: string, ended: boolean) => Piece[];

/** Some servers pass on the text of a call that they have also parsed. It must not run twice. */
const repeats = (piece: Piece, calls: ToolCall[]) =>
  piece.type === 'tool-call' &&
  calls.some(
    ({ toolName, input }) =>
      toolName === piece.toolName && isDeepStrictEqual(parseJson(input), parseJson(piece.input)),
  );

/** Sorts what a model sent as plain text into what it really is. */
export function sortText(newSorter: () => Sorter): Rewriter {
  const sort = newSorter();
  const calls: ToolCall[] = [];
  let open: { type: 'text' | 'reasoning'; id: string } | undefined;

  function* close(): Generator<StreamPart> {
    if (open) yield { type: `${open.type}-end`, id: open.id };
    open = undefined;
  }

  function* write(pieces: Piece[]): Generator<StreamPart> {
    for (const piece of pieces) {
      if (piece.type === 'tool-call') {
        if (repeats(piece, calls)) continue;
        yield* close();
        yield piece;
      } else if (piece.text) {
        if (open?.type !== piece.type) {
          yield* close();
          open = { type: piece.type, id: generateId() };
          yield { type: `${open.type}-start`, id: open.id };
        }
        yield { type: `${open.type}-delta`, id: open.id, delta: piece.text };
      }
    }
  }

  function* rewrite(part: StreamPart): Generator<StreamPart> {
    if (part.type === 'text-start' || part.type === 'text-end') return;
    if (part.type === 'text-delta') return yield* write(sort(part.delta, false));
    if (part.type === 'tool-call') calls.push(part);
    if (part.type === 'finish') yield* write(sort('', true));
    // What was said before a failure is kept, but nothing is run on the strength of half a reply.
    if (part.type === 'error') yield* write(sort('', true).filter(({ type }) => type !== 'tool-call'));
    if (['finish', 'error', 'reasoning-start'].includes(part.type)) yield* close();
    yield part;
  }

  const whole: Rewriter['whole'] = (content) => {
    const parsed = content.filter((part) => part.type === 'tool-call');
    return content.flatMap((part): Content[] =>
      part.type === 'text'
        ? newSorter()(part.text, true).filter((piece) =>
            piece.type === 'tool-call' ? !repeats(piece, parsed) : piece.text,
          )
        : [part],
    );
  };

  return { whole, part: rewrite };
}
