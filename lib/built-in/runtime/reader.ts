/** Feeds the model. On a small processor nearly all of a turn's time goes to tokens that are not in a cache. */
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, stat, utimes } from 'node:fs/promises';
import path from 'node:path';
import type { LlamaContextSequence, Token } from 'node-llama-cpp';
import type { Tokens } from './protocol';

/** Stop is obeyed between batches. */
export const BATCH_TOKENS = 32;
/** Every question, in both languages. */
const FILES_KEPT = 16;

export class TooLong extends Error {}

async function keepNewest(folder: string): Promise<void> {
  const files = await Promise.all(
    (await readdir(folder)).map(async (name) => {
      const file = path.join(folder, name);
      return { file, used: (await stat(file)).mtimeMs };
    }),
  );
  for (const { file } of files.sort((a, b) => b.used - a.used).slice(FILES_KEPT)) await rm(file);
}

/** `identity` differs whenever a saved state would not fit: llama.cpp may crash on such a file. */
export function createReader(sequence: LlamaContextSequence, folder: string, identity: string) {
  return (signal: AbortSignal) => {
    const tokens: Tokens = { cached: 0, read: 0, written: 0 };

    /** Leaves just `wanted` in the context, reading what is not there yet. */
    async function read(wanted: Token[]): Promise<void> {
      if (wanted.length >= sequence.contextSize - 1) throw new TooLong();
      await sequence.adaptStateToTokens(wanted, false);
      tokens.cached ||= sequence.nextTokenIndex;
      while (sequence.nextTokenIndex < wanted.length) {
        signal.throwIfAborted();
        const batch = wanted.slice(sequence.nextTokenIndex, sequence.nextTokenIndex + BATCH_TOKENS);
        await sequence.evaluateWithoutGeneratingNewTokens(batch);
        tokens.read += batch.length;
      }
    }

    /** Instructions take half a minute to read and a fiftieth of a second to load, so each is read once and saved. */
    async function recall(instructions: Token[]): Promise<void> {
      const isThere = () =>
        sequence.compareContextTokens(instructions).firstDifferentIndex >= instructions.length;
      if (isThere()) return;
      const name = createHash('sha256').update(`${identity} ${instructions.join()}`).digest('hex');
      const file = path.join(folder, name.slice(0, 32));
      // The files only save time: without one, or with no room for one, the model reads.
      if (existsSync(file)) {
        await sequence.loadStateFromFile(file, { acceptRisk: true }).catch(() => sequence.clearHistory());
        await utimes(file, new Date(), new Date()).catch(() => {});
        if (isThere()) return;
      }
      await read(instructions);
      const draft = `${file}.${process.pid}`;
      await mkdir(folder, { recursive: true })
        .then(() => sequence.saveStateToFile(draft))
        .then(() => rename(draft, file))
        .then(() => keepNewest(folder))
        .catch(() => rm(draft, { force: true }).catch(() => {}));
    }

    async function nextLogits(after: Token[], wanted: Token[]): Promise<Map<Token, number>> {
      const known = Math.min(sequence.compareContextTokens(after).firstDifferentIndex, after.length - 1);
      // The last batch is the one that gives the logits.
      const from = after.length - ((after.length - known) % BATCH_TOKENS || BATCH_TOKENS);
      await read(after.slice(0, from));
      signal.throwIfAborted();
      const results = await sequence.controlledEvaluate([
        ...after.slice(from, -1),
        [after.at(-1) as Token, { generateNext: { logits: { filter: { tokens: wanted } } } }],
      ]);
      tokens.read += after.length - from - 1;
      tokens.written++;
      return results.at(-1)?.next.logits ?? new Map();
    }

    return { sequence, tokens, read, recall, nextLogits };
  };
}

export type Reader = ReturnType<ReturnType<typeof createReader>>;
