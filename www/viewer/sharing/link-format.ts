// A link's fragment: "v3." and then, deflated and in base64url, a line of JSON and the puzzle's text.
// From version 2 on, a zero byte and a program's route or log may follow.
import * as v from "valibot";
import { fromBase64 } from "../../../npm/unpack.ts";
import type { ChoicesData } from "../watching/choices.ts";
import type { Panel } from "../watching/layout.ts";

const VERSION = 3;

/** Chat programs and mail cut longer addresses. */
export const LONGEST_LINK = 32_000;

/** At three bytes a character, it fits in the line of JSON with the name and the other fields. */
export const LONGEST_NOTE = 1000;
const LONGEST_HEADER = 4096;

/** Control characters and halves of a pair go, since JSON would spend six bytes on each. */
export const fitted = (text: string, longest = LONGEST_NOTE): string =>
  text
    .slice(0, longest)
    .replaceAll("\t", " ")
    .replace(/(?!\n)[\p{Cc}\p{Cs}]/gu, "");

/** A field that is malformed counts as missing, so that the rest of the link still opens. */
const lenient = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.fallback(v.optional(schema), () => undefined as never);
const COUNT = v.pipe(v.number(), v.safeInteger(), v.toMinValue(0));
const FLAG = v.fallback(v.boolean(), false);

/** The other fields are the choices, which the core checks, and the panel. */
const VIEW = v.looseObject({
  name: lenient(v.string()),
  step: lenient(COUNT),
  move: lenient(COUNT),
  example: lenient(v.string()),
  assignment: lenient(v.object({ note: lenient(v.string()), first: lenient(COUNT), steps: lenient(COUNT) })),
  /** Before version 3, either made it homework. */
  note: lenient(v.string()),
  hide: lenient(v.boolean()),
  reading: lenient(v.object({ isColumnFirst: FLAG, isFromZero: FLAG })),
  ownRules: lenient(v.boolean()),
});

type CheckedFields = v.InferOutput<v.ObjectSchema<typeof VIEW.entries, undefined>>;
export type LinkView = CheckedFields & ChoicesData & { panel?: Panel };

export const isLink = (fragment: string): boolean => /^v\d+(\.|$)/.test(fragment);

/** The fragment of a pasted address, where it is one of our links. */
export function linkIn(text: string): string | undefined {
  const fragment = text.trim().match(/^\S*#(\S+)$/)?.[1];
  return fragment && isLink(fragment) ? fragment : undefined;
}

export async function packLink(view: LinkView, text: string, trace?: string): Promise<string> {
  const packed = new Blob([`${JSON.stringify(view)}\n`, text, ...(trace ? [Uint8Array.of(0), trace] : [])])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `v${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

class Refusal extends Error {}

async function inflate(packed: Uint8Array<ArrayBuffer>, mostBytes: number): Promise<Uint8Array> {
  // Small pieces, since one piece is inflated whole before its size can be seen.
  const pieces = new ReadableStream<BufferSource>({
    start(controller) {
      for (let at = 0; at < packed.length; at += 4096) controller.enqueue(packed.slice(at, at + 4096));
      controller.close();
    },
  });
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  const write = (chunk: Uint8Array<ArrayBuffer>): void => {
    size += chunk.length;
    if (size > mostBytes)
      throw new Refusal(`This link unpacks to more than the limit, ${mostBytes >> 20} MiB.`);
    chunks.push(chunk);
  };
  await pieces.pipeThrough(new DecompressionStream("deflate")).pipeTo(new WritableStream({ write }));
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

export async function unpackLink(
  fragment: string,
  mostBytes: number,
): Promise<{ version: number; view: v.InferOutput<typeof VIEW>; bytes: Uint8Array; trace?: string }> {
  const [number, payload] = fragment.slice(1).split(".");
  const version = Number(number);
  if (version > VERSION)
    throw new Error("This link was made by a newer version of mazescope. Open it there.");
  try {
    const bytes = await inflate(fromBase64(payload.replaceAll("-", "+").replaceAll("_", "/")), mostBytes);
    const headerEnd = bytes.subarray(0, LONGEST_HEADER).indexOf(10);
    const header = new TextDecoder().decode(bytes.subarray(0, Math.max(0, headerEnd)));
    const view = v.parse(VIEW, JSON.parse(header));
    const textEnd = version > 1 ? bytes.indexOf(0) : -1;
    if (textEnd < 0) return { version, view, bytes: bytes.subarray(headerEnd + 1) };
    const trace = new TextDecoder().decode(bytes.subarray(textEnd + 1));
    return { version, view, bytes: bytes.subarray(headerEnd + 1, textEnd), trace };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Error("This link is damaged. It may have been cut short when it was copied.", { cause: error });
  }
}
