import { PassThrough, Readable } from "node:stream";
import fc from "fast-check";
import { expect, test } from "vitest";
import { LineReader, lineLimit } from "./lines.ts";

const readerOf = (stream) => new LineReader(stream, new AbortController().signal);

async function linesOf(chunks) {
  const reader = readerOf(Readable.from(chunks, { objectMode: false, highWaterMark: 1 }));
  const lines = [];
  for (let line = await reader.next(); line; line = await reader.next()) lines.push(line.fault ?? line.text);
  return lines;
}

test("lines are the same however they end and wherever the bytes are cut", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom("rock", "", "lézard", "🖖")),
      fc.constantFrom("\n", "\r\n", "\r"),
      fc.integer({ min: 1, max: 7 }),
      async (lines, ending, size) => {
        const bytes = Buffer.from(lines.map((line) => line + ending).join(""));
        const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
          bytes.subarray(n * size, (n + 1) * size),
        );
        expect(await linesOf(chunks)).toEqual(lines);
      },
    ),
  ));

test("the limit is exact, and the line after an overlong one is whole", async () => {
  const longest = "x".repeat(lineLimit);
  expect(await linesOf([`${longest}\n${longest}x\r\nrock`])).toEqual([longest, "too-long", "rock"]);
});

test("an overlong line is refused before it ends", async () => {
  const stream = new PassThrough();
  stream.write("x".repeat(lineLimit + 1));
  expect(await readerOf(stream).next()).toMatchObject({ fault: "too-long" });
});

test("other encodings are named, not guessed at", async () => {
  expect(await linesOf([Buffer.from("lézard\nrock\n", "latin1")])).toEqual(["not-utf8", "rock"]);
  expect(await linesOf([Buffer.from("rock", "utf16le")])).toEqual(["not-utf8"]);
});
