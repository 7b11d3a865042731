import { readFile } from 'node:fs/promises';
import { setImmediate as pause } from 'node:timers/promises';
import { value } from './gguf';

/** The parts that are used of a unigram `tokenizer.json`. Its checksum has vouched for the shape. */
interface Tokenizer {
  added_tokens: { id: number }[];
  normalizer: { precompiled_charsmap: string };
  model: { unk_id: number; vocab: [text: string, score: number][] };
}

const KIND = { normal: 1, unknown: 2, control: 3 };

/** The tokenizer as GGUF metadata. llama.cpp calls every unigram tokenizer "t5". */
export async function readVocabulary(
  file: string,
): Promise<{ size: number; metadata: Record<string, Buffer> }> {
  const { added_tokens, normalizer, model }: Tokenizer = JSON.parse(await readFile(file, 'utf8'));
  await pause();
  const tokens = model.vocab.map(([text]) => text);
  const kinds = tokens.map(() => KIND.normal);
  for (const { id } of added_tokens) kinds[id] = id === model.unk_id ? KIND.unknown : KIND.control;
  const idOf = (token: string) => value.whole(tokens.indexOf(token));
  return {
    size: tokens.length,
    metadata: {
      'tokenizer.ggml.model': value.text('t5'),
      'tokenizer.ggml.pre': value.text('default'),
      'tokenizer.ggml.tokens': value.texts(tokens),
      'tokenizer.ggml.scores': value.floats(model.vocab.map(([, score]) => score)),
      'tokenizer.ggml.token_type': value.wholes(kinds),
      'tokenizer.ggml.token_type_count': value.whole(2),
      'tokenizer.ggml.precompiled_charsmap': value.bytes(
        Buffer.from(normalizer.precompiled_charsmap, 'base64'),
      ),
      'tokenizer.ggml.add_space_prefix': value.flag(true),
      'tokenizer.ggml.remove_extra_whitespaces': value.flag(true),
      'tokenizer.ggml.bos_token_id': idOf('<s>'),
      'tokenizer.ggml.eos_token_id': idOf('</s>'),
      // Misspelt as in llama.cpp.
      'tokenizer.ggml.seperator_token_id': idOf('</s>'),
      'tokenizer.ggml.padding_token_id': idOf('<pad>'),
      'tokenizer.ggml.unknown_token_id': value.whole(model.unk_id),
      'tokenizer.ggml.add_bos_token': value.flag(true),
      'tokenizer.ggml.add_eos_token': value.flag(true),
    },
  };
}
