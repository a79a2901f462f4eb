import { readFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { isLink, packLink, unpackLink as unpack } from "../../www/viewer/sharing/link-format.ts";
import { seeded } from "./seeded.ts";

const unpackLink = (fragment) => unpack(fragment, 64 << 20);
const linkOf = (content) => `v1.${deflateSync(content).toString("base64url")}`;
const FIXTURE = readFileSync("tests/fixtures/link-v1.txt", "utf8").trim().split("#").at(-1);

test("a link is a line of JSON and the text, deflated, as docs/formats.md says", async () => {
  const link = await packLink({ name: "a\nb", step: 3 }, ".H.\n1 1\n1 3");
  expect(link).toMatch(/^v3\.[\w-]+$/);
  expect(inflateSync(Buffer.from(link.slice(3), "base64url")).toString()).toBe(
    '{"name":"a\\nb","step":3}\n.H.\n1 1\n1 3',
  );
});

test.each([1, 2, 3])("a link of version %i says so", async (version) => {
  const link = readFileSync(`tests/fixtures/link-v${version}.txt`, "utf8").trim().slice(1);
  expect((await unpackLink(link)).version).toBe(version);
});

test("unpacking undoes packing", async () => {
  const { below, among } = seeded(1);
  const textOf = (length) => Array.from({ length }, () => among([...'.XOH\n "<é企😀'])).join("");
  for (let round = 0; round < 100; round++) {
    const [view, text] = [{ name: textOf(below(40)), step: below(1e6) }, textOf(below(20_000))];
    const opened = await unpackLink(await packLink(view, text));
    expect([opened.view, new TextDecoder().decode(opened.bytes)]).toEqual([view, text]);
  }
});

test("a link that is cut or changed is refused as damaged, and never misread", async () => {
  const { below, among } = seeded(2);
  const whole = await unpackLink(FIXTURE);
  for (let round = 0; round < 600; round++) {
    const at = 3 + below(FIXTURE.length - 3);
    const rest = among(["", FIXTURE.slice(at + 1), among([..."Az09-_%. é"]) + FIXTURE.slice(at + 1)]);
    const outcome = await unpackLink(FIXTURE.slice(0, at) + rest).catch((error) =>
      error.message.slice(0, 20),
    );
    expect([whole, "This link is damaged"]).toContainEqual(outcome);
  }
});

test("random bytes are refused, packed or not", async () => {
  const { below } = seeded(3);
  for (let round = 0; round < 200; round++) {
    const bytes = Buffer.from(Array.from({ length: below(300) }, () => below(256)));
    for (const link of [`v1.${bytes.toString("base64url")}`, linkOf(bytes)])
      await expect(unpackLink(link)).rejects.toThrow("damaged");
  }
});

test("a link that unpacks to more than the limit is refused", async () => {
  await expect(unpackLink(linkOf(Buffer.alloc(65 << 20)))).rejects.toThrow("64 MiB");
});

test("a newer version is named as such, and other fragments are no links", async () => {
  await expect(unpackLink("v4.abc")).rejects.toThrow("newer version");
  expect(["v1.x", "v12", "", "video", "top"].map(isLink)).toEqual([true, true, false, false, false]);
});
