/** Reads 32-bit tensors from a safetensors file: 8 bytes of length, a JSON header, and then the data. */
import type { FileHandle } from 'node:fs/promises';

/** A megabyte at a time, which keeps memory low and lets the server answer in between. */
const CHUNK = 2 ** 18;

export interface StoredTensor {
  shape: number[];
  /** Where it begins in the file. */
  position: number;
}

export async function listTensors(file: FileHandle): Promise<Map<string, StoredTensor>> {
  const { buffer: size } = await file.read(Buffer.alloc(8), 0, 8, 0);
  const length = Number(size.readBigUInt64LE());
  const { buffer: json } = await file.read(Buffer.alloc(length), 0, length, 8);
  const header: Record<string, { dtype?: string; shape: number[]; data_offsets: [number, number] }> =
    JSON.parse(json.toString());
  return new Map(
    Object.entries(header)
      .filter(([, { dtype }]) => dtype === 'F32')
      .map(([name, { shape, data_offsets }]) => [name, { shape, position: 8 + length + data_offsets[0] }]),
  );
}

export const countOf = (shape: number[]): number => shape.reduce((count, size) => count * size, 1);

export async function* readWeights(file: FileHandle, { shape, position }: StoredTensor) {
  const count = countOf(shape);
  for (let done = 0; done < count; done += CHUNK) {
    const weights = new Float32Array(Math.min(CHUNK, count - done));
    await file.read(weights, 0, weights.byteLength, position + done * 4);
    yield weights;
  }
}
