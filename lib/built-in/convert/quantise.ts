/** llama.cpp's Q8_0: each block of 32 weights is a 16-bit float, and 32 signed bytes to multiply it by. */

const BLOCK = 32;
const BLOCK_BYTES = 2 + BLOCK;

export const quantisedBytes = (weights: number): number => (weights / BLOCK) * BLOCK_BYTES;

/** The bits of the nearest 16-bit float, for a scale, which is never negative. Node 22 has no Float16Array. */
function halfBits(scale: number): number {
  const exponent = Math.max(Math.floor(Math.log2(scale)), -14);
  return (exponent + 14) * 1024 + Math.round(scale * 2 ** (10 - exponent));
}

export function quantise(weights: Float32Array): Buffer {
  const bytes = Buffer.alloc(quantisedBytes(weights.length));
  for (let start = 0, at = 0; start < weights.length; start += BLOCK, at += BLOCK_BYTES) {
    let largest = 0;
    for (let i = 0; i < BLOCK; i++) largest = Math.max(largest, Math.abs(weights[start + i]!));
    if (largest === 0) continue;
    const scale = largest / 127;
    bytes.writeUInt16LE(halfBits(scale), at);
    for (let i = 0; i < BLOCK; i++) bytes[at + 2 + i] = Math.round(weights[start + i]! / scale);
  }
  return bytes;
}
