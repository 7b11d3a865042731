import { cosineSimilarity, type EmbeddingModel, embedMany } from 'ai';
import { LRUCache } from 'lru-cache';
import { singleton } from '../singleton';
import type { Guide } from './guide';
import { exampleMessages } from './prompts/intent';

const kept = singleton('guided-vectors', () => new LRUCache<string, number[]>({ max: 3000 }));

async function vectorsOf(
  texts: string[],
  model: EmbeddingModel,
  abortSignal?: AbortSignal,
): Promise<number[][]> {
  const values = [...new Set(texts)].filter((text) => !kept.get(text));
  const { embeddings } =
    values.length > 0 ? await embedMany({ model, values, abortSignal }) : { embeddings: [] };
  for (const [index, vector] of embeddings.entries()) {
    const length = Math.hypot(...vector);
    kept.set(
      values[index] ?? '',
      vector.map((part) => part / length),
    );
  }
  return texts.map((text) => kept.get(text) ?? []);
}

/**
 * How alike in meaning the message and each text are, or nothing with no embedding model. All short requests
 * resemble each other, in Chinese most of all, so what the typical one has is taken away first.
 */
export async function byMeaning(
  message: string,
  texts: string[],
  { embedder, language, signal }: Pick<Guide, 'embedder' | 'language'> & { signal?: AbortSignal },
): Promise<number[]> {
  if (!embedder || !message) return texts.flatMap(() => (embedder ? 0 : []));
  const typical = await vectorsOf(exampleMessages(language), embedder, signal);
  const mean = typical[0]?.map(
    (_, at) => typical.reduce((sum, vector) => sum + (vector[at] ?? 0), 0) / typical.length,
  );
  const [meant = [], ...others] = (await vectorsOf([message, ...texts], embedder, signal)).map((vector) =>
    vector.map((part, at) => part - (mean?.[at] ?? 0)),
  );
  return others.map((other) => cosineSimilarity(meant, other));
}
