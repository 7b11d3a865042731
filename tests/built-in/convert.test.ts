import { rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { getLlama } from 'node-llama-cpp';
import { expect, onTestFinished, test } from 'vitest';
import { convertEmbedding } from '@/lib/built-in/convert/embedding';
import { quantise } from '@/lib/built-in/convert/quantise';
import { temporaryFolder } from '../support/app';
import { tinyBert, WORDS } from './tiny-bert';

test.each([0, 1e-3, 0.0077, 0.5, 127, 3000])('weights up to %s come back to within a step', (largest) => {
  const weights = Float32Array.from({ length: 64 }, (_, i) => Math.cos(i) * largest);
  const bytes = quantise(weights);
  expect(bytes).toHaveLength(68);
  for (const [i, weight] of weights.entries()) {
    const block = bytes.subarray(Math.floor(i / 32) * 34);
    const [exponent, fraction] = [block.readUInt16LE() >> 10, block.readUInt16LE() & 1023];
    const scale = exponent ? (1024 + fraction) * 2 ** (exponent - 25) : fraction * 2 ** -24;
    expect(Math.abs(block.readInt8(2 + (i % 32)) * scale - weight)).toBeLessThanOrEqual(largest / 127);
  }
});

test('llama.cpp reads the converted file, with its words under the same ids', async () => {
  const folder = temporaryFolder();
  onTestFinished(() => rm(folder, { recursive: true }));
  const [weights, tokenizer, modelPath] = ['weights', 'tokenizer', 'out.gguf'].map((name) =>
    path.join(folder, name),
  );
  await writeFile(weights, tinyBert().weights);
  await writeFile(tokenizer, tinyBert().tokenizer);
  await writeFile(modelPath, convertEmbedding({ weights, tokenizer }));

  const llama = await getLlama({ build: 'never', gpu: false, maxThreads: 1 });
  onTestFinished(() => llama.dispose());
  const model = await llama.loadModel({ modelPath });
  const pieces = model.tokenize('buy  Milk 理发🎂').map((id) => WORDS[id]);
  expect(pieces).toEqual(['▁buy', '▁Milk', '▁', '理发', '<unk>']);

  const context = await model.createEmbeddingContext();
  const { vector } = await context.getEmbeddingFor('buy milk');
  expect(vector.filter(Number.isFinite)).toHaveLength(96);
  expect((await context.getEmbeddingFor('理发')).vector).not.toEqual(vector);
});
