import { writeFileSync } from 'node:fs';
import { bytesOf, ggufHeader, paddingAfter, value } from '@/lib/built-in/convert/gguf';

const WIDTH = 32;
const BYTES = Array.from(
  { length: 256 },
  (_, byte) => `<0x${byte.toString(16).toUpperCase().padStart(2, '0')}>`,
);
const TOKENS = ['<unk>', '<s>', '</s>', ...BYTES, '▁'];

const SHAPES = {
  token_embd: [TOKENS.length, WIDTH],
  output_norm: [WIDTH],
  'blk.0.attn_norm': [WIDTH],
  'blk.0.ffn_norm': [WIDTH],
  ...Object.fromEntries(
    'attn_q attn_k attn_v attn_output ffn_gate ffn_up ffn_down'
      .split(' ')
      .map((name) => [`blk.0.${name}`, [WIDTH, WIDTH]]),
  ),
};

/** A one-layer model with made-up weights. What it says is noise, but the real runtime loads and runs it. */
export function writeTinyLlama(file: string): string {
  const tensors = Object.entries(SHAPES).map(([name, shape]) => {
    const length = shape.reduce((product, size) => product * size);
    const data = bytesOf(
      Float32Array.from({ length }, (_, i) => (shape.length === 1 ? 1 : Math.sin(i * i) / 4)),
    );
    return { name: `${name}.weight`, shape, type: 'F32' as const, bytes: data.length, data };
  });
  const metadata = {
    'general.architecture': value.text('llama'),
    'llama.context_length': value.whole(4096),
    'llama.embedding_length': value.whole(WIDTH),
    'llama.feed_forward_length': value.whole(WIDTH),
    'llama.block_count': value.whole(1),
    'llama.attention.head_count': value.whole(1),
    'llama.attention.layer_norm_rms_epsilon': value.float(1e-5),
    'tokenizer.ggml.model': value.text('llama'),
    'tokenizer.ggml.tokens': value.texts(TOKENS),
    'tokenizer.ggml.scores': value.floats(TOKENS.map(() => 0)),
    'tokenizer.ggml.token_type': value.wholes([2, 3, 3, ...BYTES.map(() => 6), 1]),
    'tokenizer.chat_template': value.text('<|im_start|>'),
  };
  const data = tensors.flatMap((tensor) => [tensor.data, paddingAfter(tensor.bytes)]);
  writeFileSync(file, Buffer.concat([ggufHeader(metadata, tensors), ...data]));
  return file;
}
