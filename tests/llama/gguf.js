// Writes GGUF, the file format of llama.cpp's models: a header, typed metadata, and then aligned tensors.

/** @typedef {"u32" | "i32" | "f32" | "bool" | "string"} Type */
/** @typedef {Record<string, [Type, unknown]>} Metadata A value is one of its type, or an array of them. */
/** @typedef {{name: string, shape: number[], values: Float32Array}} Tensor The innermost dimension comes first. */

const version = 3;
const alignment = 32;
const typeNumbers = { u32: 4, i32: 5, f32: 6, bool: 7, string: 8, array: 9 };
const floatTensor = 0;

const bytesOf = (array) => Buffer.from(array.buffer);
const u32 = (value) => bytesOf(Uint32Array.of(value));
const u64 = (value) => bytesOf(BigUint64Array.of(BigInt(value)));
const string = (text) => Buffer.concat([u64(Buffer.byteLength(text)), Buffer.from(text)]);
const aligned = (bytes) => Buffer.concat([bytes], Math.ceil(bytes.length / alignment) * alignment);

const encoders = {
  u32,
  i32: (value) => bytesOf(Int32Array.of(value)),
  f32: (value) => bytesOf(Float32Array.of(value)),
  bool: (value) => Buffer.of(Number(value)),
  string,
};

function entry([key, [type, value]]) {
  if (!Array.isArray(value)) return [string(key), u32(typeNumbers[type]), encoders[type](value)];
  return [string(key), u32(typeNumbers.array), u32(typeNumbers[type]), u64(value.length), ...value.map(encoders[type])];
}

/**
 * In this machine's byte order, which is the one that llama.cpp reads.
 * @param {Metadata} metadata
 * @param {Tensor[]} tensors
 * @returns {Buffer}
 */
export function gguf(metadata, tensors) {
  const entries = Object.entries(metadata);
  const head = [Buffer.from("GGUF"), u32(version), u64(tensors.length), u64(entries.length), ...entries.flatMap(entry)];
  const data = tensors.map(({ values }) => aligned(bytesOf(values)));
  let offset = 0;
  for (const [index, { name, shape }] of tensors.entries()) {
    head.push(string(name), u32(shape.length), ...shape.map(u64), u32(floatTensor), u64(offset));
    offset += data[index].length;
  }
  return Buffer.concat([aligned(Buffer.concat(head)), ...data]);
}
