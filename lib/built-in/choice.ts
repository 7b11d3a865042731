/** Which built-in model the admin wants, and which files that comes to. */
import path from 'node:path';
import { config } from '../config';
import { BUILT_IN_IDS, BUILT_IN_MODELS, type BuiltInId } from './catalogue';
import { downloadedEmbedding, downloadedFiles } from './files';

/** What the admin last said. With none, a downloaded model is used while nothing is connected. */
export type Preference = BuiltInId | 'off';

export interface BuiltInChoice {
  /** Left out for the file that ERRAND_MODEL_FILE names. */
  id?: BuiltInId;
  name: string;
  modelFile: string;
  embeddingFile?: string;
}

export function namedFile(): BuiltInChoice | undefined {
  const { modelFile, embeddingFile } = config();
  if (!modelFile) return undefined;
  const name = path.basename(modelFile).replace(/\.gguf$/i, '');
  return { name, modelFile, embeddingFile: embeddingFile ?? downloadedEmbedding() };
}

/** The first of these that is downloaded. */
export function downloadedModel(ids: readonly BuiltInId[] = BUILT_IN_IDS): BuiltInChoice | undefined {
  for (const id of ids) {
    const files = downloadedFiles(id);
    if (!files) continue;
    const embeddingFile = config().embeddingFile ?? files.embeddingFile;
    return { id, name: BUILT_IN_MODELS[id].name, modelFile: files.modelFile, embeddingFile };
  }
  return undefined;
}
