import { mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { BUILT_IN_MODELS, type BuiltInId, EMBEDDING_MODEL } from '@/lib/built-in/catalogue';

/** Leaves files as a finished download does. They are sparse, so they take no room, and hold no model. */
export function placeModel(dataDir: string, id: BuiltInId = 'smollm3-3b') {
  const { name, bytes } = BUILT_IN_MODELS[id].file;
  const folder = path.join(dataDir, 'models');
  const modelFile = path.join(folder, name);
  const embeddingFile = path.join(folder, `${EMBEDDING_MODEL.name}.gguf`);
  mkdirSync(folder, { recursive: true });
  for (const file of [modelFile, embeddingFile]) writeFileSync(file, '');
  truncateSync(modelFile, bytes);
  return { modelFile, embeddingFile };
}
