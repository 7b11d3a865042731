/** Turns the embedding model, as its publisher keeps it, into a GGUF file that llama.cpp runs. */
import { open } from 'node:fs/promises';
import { EMBEDDING_MODEL } from '../catalogue';
import { bytesOf, ggufHeader, paddingAfter, type TensorInfo, value } from './gguf';
import { quantise, quantisedBytes } from './quantise';
import { countOf, listTensors, readWeights, type StoredTensor } from './safetensors';
import { readVocabulary } from './vocabulary';

const WORDS = 'token_embd.weight';
const MEAN_POOLING = 1;
const MOSTLY_Q8_0 = 7;

/** BERT's names, and llama.cpp's. The pooler is left out, as a sentence's vector is the mean of its tokens'. */
const NAMES: Record<string, string> = {
  'embeddings.word_embeddings': 'token_embd',
  'embeddings.position_embeddings': 'position_embd',
  'embeddings.token_type_embeddings': 'token_types',
  'embeddings.LayerNorm': 'token_embd_norm',
  'attention.self.query': 'attn_q',
  'attention.self.key': 'attn_k',
  'attention.self.value': 'attn_v',
  'attention.output.dense': 'attn_output',
  'attention.output.LayerNorm': 'attn_output_norm',
  'intermediate.dense': 'ffn_up',
  'output.dense': 'ffn_down',
  'output.LayerNorm': 'layer_output_norm',
};

type Tensor = TensorInfo & StoredTensor;

function plan(stored: Map<string, StoredTensor>, words: number): Tensor[] {
  return [...stored].flatMap(([original, { shape, position }]): Tensor[] => {
    const [, layer, part = '', role] = /^(?:encoder\.layer\.(\d+)\.)?(.+)\.(\w+)$/.exec(original) ?? [];
    if (!NAMES[part]) return [];
    const name = `${layer ? `blk.${layer}.` : ''}${NAMES[part]}.${role}`;
    // The table has spare rows after the last word, and llama.cpp wants one for each word.
    if (name === WORDS) shape = shape.with(0, words);
    const count = countOf(shape);
    return name === WORDS || (layer && shape.length === 2)
      ? [{ name, shape, position, type: 'Q8_0', bytes: quantisedBytes(count) }]
      : [{ name, shape, position, type: 'F32', bytes: count * 4 }];
  });
}

function describe(tensors: Tensor[]): Record<string, Buffer> {
  const rowsOf = (name: string) => value.whole(tensors.find((tensor) => tensor.name === name)?.shape[0] ?? 0);
  return {
    'general.architecture': value.text('bert'),
    'general.name': value.text(EMBEDDING_MODEL.name),
    'general.license': value.text(EMBEDDING_MODEL.licence.toLowerCase()),
    'general.file_type': value.whole(MOSTLY_Q8_0),
    'general.quantization_version': value.whole(2),
    'bert.block_count': value.whole(tensors.filter(({ name }) => name.endsWith('attn_q.weight')).length),
    'bert.context_length': rowsOf('position_embd.weight'),
    'bert.embedding_length': rowsOf('token_embd_norm.weight'),
    'bert.feed_forward_length': rowsOf('blk.0.ffn_up.weight'),
    // These two are from the publisher's config.json.
    'bert.attention.head_count': value.whole(12),
    'bert.attention.layer_norm_epsilon': value.float(1e-12),
    'bert.attention.causal': value.flag(false),
    'bert.pooling_type': value.whole(MEAN_POOLING),
  };
}

/** The bytes of the GGUF file, a piece at a time. */
export async function* convertEmbedding(sources: {
  weights: string;
  tokenizer: string;
}): AsyncGenerator<Buffer> {
  const vocabulary = await readVocabulary(sources.tokenizer);
  const file = await open(sources.weights);
  try {
    const tensors = plan(await listTensors(file), vocabulary.size);
    yield ggufHeader({ ...describe(tensors), ...vocabulary.metadata }, tensors);
    for (const tensor of tensors) {
      const encode = tensor.type === 'Q8_0' ? quantise : bytesOf;
      for await (const weights of readWeights(file, tensor)) yield encode(weights);
      yield paddingAfter(tensor.bytes);
    }
  } finally {
    await file.close();
  }
}
