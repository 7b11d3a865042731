/**
 * Writes the header of a GGUF file: https://github.com/ggml-org/ggml/blob/master/docs/gguf.md
 * @huggingface/gguf only rewrites the metadata of a file that exists, and cannot list tensors.
 */

const VERSION = 3;
const ALIGNMENT = 32;
const VALUE = { uint8: 0, uint32: 4, int32: 5, float32: 6, bool: 7, string: 8, array: 9 };
const TENSOR = { F32: 0, Q8_0: 8 };

export interface TensorInfo {
  name: string;
  /** Outermost first, as in PyTorch. GGUF lists them the other way. */
  shape: number[];
  type: keyof typeof TENSOR;
  bytes: number;
}

export const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Buffer =>
  Buffer.from(buffer, byteOffset, byteLength);

const u32 = (value: number) => bytesOf(Uint32Array.of(value));
const u64 = (value: number) => bytesOf(BigUint64Array.of(BigInt(value)));

/** In one buffer, as a vocabulary has 250,000 of them. */
function texts(values: string[]): Buffer {
  const bytes = Buffer.alloc(values.reduce((sum, value) => sum + 8 + Buffer.byteLength(value), 0));
  let at = 0;
  for (const value of values) {
    const length = bytes.write(value, at + 8);
    bytes.writeUInt32LE(length, at);
    at += 8 + length;
  }
  return bytes;
}

const one = (type: number, bytes: Buffer) => Buffer.concat([u32(type), bytes]);
const list = (type: number, length: number, bytes: Buffer) =>
  Buffer.concat([u32(VALUE.array), u32(type), u64(length), bytes]);

/** Metadata values, each with its type. */
export const value = {
  text: (text: string) => one(VALUE.string, texts([text])),
  whole: (number: number) => one(VALUE.uint32, u32(number)),
  float: (number: number) => one(VALUE.float32, bytesOf(Float32Array.of(number))),
  flag: (on: boolean) => one(VALUE.bool, Buffer.of(Number(on))),
  texts: (values: string[]) => list(VALUE.string, values.length, texts(values)),
  bytes: (values: Buffer) => list(VALUE.uint8, values.length, values),
  wholes: (values: number[]) => list(VALUE.int32, values.length, bytesOf(new Int32Array(values))),
  floats: (values: number[]) => list(VALUE.float32, values.length, bytesOf(new Float32Array(values))),
};

/** What has to follow the header, and each tensor. */
export const paddingAfter = (bytes: number): Buffer =>
  Buffer.alloc((ALIGNMENT - (bytes % ALIGNMENT)) % ALIGNMENT);

export function ggufHeader(metadata: Record<string, Buffer>, tensors: TensorInfo[]): Buffer {
  const entries = Object.entries(metadata);
  const parts: Buffer[] = [Buffer.from('GGUF'), u32(VERSION), u64(tensors.length), u64(entries.length)];
  for (const [key, encoded] of entries) parts.push(texts([key]), encoded);
  let offset = 0;
  for (const { name, shape, type, bytes } of tensors) {
    parts.push(texts([name]), u32(shape.length), ...shape.map(u64).reverse(), u32(TENSOR[type]), u64(offset));
    offset += bytes + paddingAfter(bytes).length;
  }
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  return Buffer.concat([...parts, paddingAfter(length)]);
}
