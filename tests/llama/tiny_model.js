// A model of one layer and random weights. It writes noise, but the real server loads it and offers it tools.

import { gguf } from "./gguf.js";

const width = 32;
const hiddenWidth = 64;

const tokenTypes = { normal: 1, unknown: 2, control: 3, byte: 6 };
const byteToken = (byte) => `<0x${byte.toString(16).toUpperCase().padStart(2, "0")}>`;
const vocabulary = [
  ["<unk>", tokenTypes.unknown],
  ["<|im_start|>", tokenTypes.control],
  ["<|im_end|>", tokenTypes.control],
  // The tokenizer's sign for a space, which would otherwise take three tokens.
  ["▁", tokenTypes.normal],
  ...Array.from({ length: 256 }, (_, byte) => [byteToken(byte), tokenTypes.byte]),
];
const endToken = 2;

// The server learns the form of a call by rendering this.
const chatTemplate = String.raw`
{%- if tools -%}
  {{- '<|im_start|>system\nYour tools:\n' -}}
  {%- for tool in tools -%}{{- tool | tojson -}}{{- '\n' -}}{%- endfor -%}
  {{- '<|im_end|>\n' -}}
{%- endif -%}
{%- for message in messages -%}
  {{- '<|im_start|>' + message.role + '\n' + (message.content or '') -}}
  {%- for call in message.tool_calls or [] -%}
    {{- '<tool_call>{"name": "' + call.function.name + '", "arguments": ' -}}
    {{- call.function.arguments | tojson -}}
    {{- '}</tool_call>' -}}
  {%- endfor -%}
  {{- '<|im_end|>\n' -}}
{%- endfor -%}
{%- if add_generation_prompt -%}{{- '<|im_start|>assistant\n' -}}{%- endif -%}`;

/** @type {import("./gguf.js").Metadata} */
const metadata = {
  "general.architecture": ["string", "llama"],
  "llama.context_length": ["u32", 131_072],
  "llama.embedding_length": ["u32", width],
  "llama.feed_forward_length": ["u32", hiddenWidth],
  "llama.block_count": ["u32", 1],
  "llama.attention.head_count": ["u32", 1],
  "llama.attention.layer_norm_rms_epsilon": ["f32", 1e-5],
  "tokenizer.ggml.model": ["string", "llama"],
  "tokenizer.ggml.tokens": ["string", vocabulary.map(([text]) => text)],
  "tokenizer.ggml.token_type": ["i32", vocabulary.map(([, type]) => type)],
  "tokenizer.ggml.scores": ["f32", vocabulary.map(() => 0)],
  "tokenizer.ggml.unknown_token_id": ["u32", 0],
  "tokenizer.ggml.bos_token_id": ["u32", 1],
  "tokenizer.ggml.eos_token_id": ["u32", endToken],
  "tokenizer.ggml.add_bos_token": ["bool", false],
  "tokenizer.chat_template": ["string", chatTemplate],
};

const shapes = {
  token_embd: [width, vocabulary.length],
  "blk.0.attn_norm": [width],
  "blk.0.attn_q": [width, width],
  "blk.0.attn_k": [width, width],
  "blk.0.attn_v": [width, width],
  "blk.0.attn_output": [width, width],
  "blk.0.ffn_norm": [width],
  "blk.0.ffn_gate": [width, hiddenWidth],
  "blk.0.ffn_up": [width, hiddenWidth],
  "blk.0.ffn_down": [hiddenWidth, width],
  output_norm: [width],
  output: [width, vocabulary.length],
};

/** Gives every token one feature in common, which votes for ending, since replies would run to their limit. */
function steer(embeddings, output, onlyAscii) {
  for (const [token, [text]] of vocabulary.entries()) {
    embeddings[token * width] = 0.2;
    if (onlyAscii && !/^<0x[2-7]/.test(text)) output[token * width] = -2;
  }
  output[endToken * width] = 0.8;
}

/**
 * The bytes of the model's file, the same for the same seed.
 * @param {number} seed
 * @param {boolean} onlyAscii Otherwise most replies are not UTF-8, and the server ends them with an error.
 * @returns {Buffer}
 */
export function tinyModel(seed, onlyAscii) {
  let state = seed;
  const weight = () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return (state / 2 ** 32 - 0.5) / 4;
  };
  const tensors = Object.entries(shapes).map(([name, shape]) => {
    const length = shape.reduce((product, size) => product * size);
    const values = Float32Array.from({ length }, name.endsWith("norm") ? () => 1 : weight);
    return { name: `${name}.weight`, shape, values };
  });
  steer(tensors[0].values, tensors.at(-1).values, onlyAscii);
  return gguf(metadata, tensors);
}
