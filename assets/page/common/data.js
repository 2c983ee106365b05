import { byId } from "./dom.js";

/**
 * Unpacks the page's data, and shows the page in place of its notice.
 * @returns {Promise<any>}
 */
export async function openPage() {
  const bytes = Uint8Array.from(atob(byId("data").textContent ?? ""), (letter) => letter.charCodeAt(0));
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const decoder = new TextDecoder();
  let text = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    text += decoder.decode(part.value, { stream: true });
  }
  const data = JSON.parse(text);
  byId("unready").remove();
  byId("page").hidden = false;
  return data;
}

/**
 * The inverse of `delta_coded`.
 * @param {number[]} deltas
 * @param {number} count
 */
export function fromDeltas(deltas, count) {
  const values = new Int32Array(count);
  for (let index = 0, sum = 0; index < count; ++index) values[index] = sum += deltas[index] ?? 0;
  return values;
}
