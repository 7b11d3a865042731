/** The models that Errand can download and run itself. Pure, so that pages can import it. */

/** One file of a repository on the hub, at a fixed revision. */
export interface HubFile {
  repository: string;
  revision: string;
  name: string;
  bytes: number;
  sha256: string;
}

const EMBEDDING_REPOSITORY = {
  repository: 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
  revision: 'e8f8c211226b894fcb81acc59f3b34ba3efd5f42',
};

/** Finds a to-do by meaning. Its publisher has no GGUF file, so Errand makes one from these. */
export const EMBEDDING_MODEL = {
  name: 'paraphrase-multilingual-MiniLM-L12-v2',
  licence: 'Apache-2.0',
  convertedBytes: 132_425_184,
  weights: {
    ...EMBEDDING_REPOSITORY,
    name: 'model.safetensors',
    bytes: 470_641_600,
    sha256: 'eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b',
  },
  tokenizer: {
    ...EMBEDDING_REPOSITORY,
    name: 'tokenizer.json',
    bytes: 9_081_518,
    sha256: '2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8',
  },
};

export const EMBEDDING_DOWNLOAD_BYTES = EMBEDDING_MODEL.weights.bytes + EMBEDDING_MODEL.tokenizer.bytes;

export const BUILT_IN_IDS = ['smollm3-3b', 'qwen3-4b'] as const;
export type BuiltInId = (typeof BUILT_IN_IDS)[number];
export const DEFAULT_BUILT_IN: BuiltInId = 'smollm3-3b';

export interface BuiltInModel {
  name: string;
  licence: string;
  /** With the embedding model. */
  downloadBytes: number;
  /** What Errand takes in all with the model loaded. An estimate unless `measured`. */
  memoryBytes: number;
  /** Whether the evaluation has been run on it. */
  measured: boolean;
  file: HubFile;
}

const withDownload = (model: Omit<BuiltInModel, 'downloadBytes'>): BuiltInModel => ({
  ...model,
  downloadBytes: model.file.bytes + EMBEDDING_DOWNLOAD_BYTES,
});

export const BUILT_IN_MODELS: Record<BuiltInId, BuiltInModel> = {
  'smollm3-3b': withDownload({
    name: 'SmolLM3-3B',
    licence: 'Apache-2.0',
    memoryBytes: 4_000_000_000,
    measured: true,
    file: {
      repository: 'ggml-org/SmolLM3-3B-GGUF',
      revision: '4965cb60b150737b68a0408c36aeefb65078f894',
      name: 'SmolLM3-Q4_K_M.gguf',
      bytes: 1_915_305_312,
      sha256: '8334b850b7bd46238c16b0c550df2138f0889bf433809008cc17a8b05761863e',
    },
  }),
  'qwen3-4b': withDownload({
    name: 'Qwen3-4B',
    licence: 'Apache-2.0',
    memoryBytes: 5_500_000_000,
    measured: false,
    file: {
      repository: 'Qwen/Qwen3-4B-GGUF',
      revision: 'bc640142c66e1fdd12af0bd68f40445458f3869b',
      name: 'Qwen3-4B-Q4_K_M.gguf',
      bytes: 2_497_280_256,
      sha256: '7485fe6f11af29433bc51cab58009521f205840f5b4ae3a32fa7f92e8534fdf5',
    },
  }),
};
