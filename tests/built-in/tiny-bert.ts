/** A one-layer BERT with made-up weights, in the two files that the embedding model's publisher has. */
const [WIDTH, INNER] = [96, 128];
const SPECIAL = ['<s>', '<pad>', '</s>', '<unk>'];
export const WORDS = [...SPECIAL, '▁', '▁buy', '▁milk', '▁Milk', '理发'];

const linear = (name, rows, columns) => [
  [`encoder.layer.0.${name}.weight`, [rows, columns]],
  [`encoder.layer.0.${name}.bias`, [rows]],
];
const norm = (name) => ['weight', 'bias'].map((role) => [`${name}.LayerNorm.${role}`, [WIDTH]]);

const SHAPES = [
  ['embeddings.word_embeddings.weight', [WORDS.length + 3, WIDTH]],
  ['embeddings.position_embeddings.weight', [512, WIDTH]],
  ['embeddings.token_type_embeddings.weight', [2, WIDTH]],
  ...['embeddings', 'encoder.layer.0.attention.output', 'encoder.layer.0.output'].flatMap(norm),
  ...['self.query', 'self.key', 'self.value', 'output.dense'].flatMap((name) =>
    linear(`attention.${name}`, WIDTH, WIDTH),
  ),
  ...linear('intermediate.dense', INNER, WIDTH),
  ...linear('output.dense', WIDTH, INNER),
  ['pooler.dense.bias', [WIDTH]],
] as [string, number[]][];

export function tinyBert() {
  const header = {};
  let count = 0;
  for (const [name, shape] of SHAPES) {
    const start = count;
    count += shape.reduce((product, size) => product * size);
    header[name] = { dtype: 'F32', shape, data_offsets: [start * 4, count * 4] };
  }
  const json = Buffer.from(JSON.stringify({ __metadata__: { format: 'pt' }, ...header }));
  const length = Buffer.from(BigUint64Array.of(BigInt(json.length)).buffer);
  const data = Buffer.from(Float32Array.from({ length: count }, (_, i) => Math.sin(i * i) / 4).buffer);
  const tokenizer = {
    added_tokens: SPECIAL.map((_, id) => ({ id })),
    // The least that llama.cpp takes: a trie of 256 empty nodes, and one empty replacement.
    normalizer: {
      precompiled_charsmap: Buffer.concat([Buffer.of(0, 4, 0, 0), Buffer.alloc(1025)]).toString('base64'),
    },
    model: { unk_id: 3, vocab: WORDS.map((word) => [word, SPECIAL.includes(word) ? 0 : -5]) },
  };
  return { weights: Buffer.concat([length, json, data]), tokenizer: Buffer.from(JSON.stringify(tokenizer)) };
}
