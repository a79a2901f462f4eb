export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

type Bytes = ReadableStream<Uint8Array<ArrayBuffer>>;

/** A wasm's bytes, from the gzipped base64 that the build embeds. */
export function unpack(packed: string): Promise<ArrayBuffer> {
  // A Blob would go by way of the browser's own process, which is busy while a tab opens.
  const stream = new Response(fromBase64(packed)).body as Bytes;
  return new Response(stream.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
