import { expect, test } from "vitest";
import { linkUnder, reachableAddress, readLink } from "./link.ts";

const secret = "0123456789abcdef".repeat(2);

test("a link survives being pasted", () => {
  const link = `http://localhost:8000/${secret}`;
  for (const pasted of [link, ` <${link}> `, `${link}.`, link.replace("http://", "")])
    expect(readLink(pasted).href).toBe(link);
  expect([link.slice(0, -1), `ftp://localhost/${secret}`, "", "two words"].map(readLink)).toEqual(
    Array(4).fill(undefined),
  );
});

test("a link keeps a proxy's prefix", () => {
  expect(linkUnder(new URL("https://localhost/games/rps/"), secret)).toBe(`https://localhost/games/rps/${secret}`);
});

test("the link names the real network before a container's", () => {
  const entry = (address, internal = false) => [{ address, internal, family: "IPv4" }];
  const interfaces = { lo: entry("127.0.0.1", true), docker0: entry("192.0.2.1"), wlan0: entry("192.0.2.7") };
  expect(reachableAddress({ address: "0.0.0.0" }, interfaces)).toBe("192.0.2.7");
  expect(reachableAddress({ address: "0.0.0.0" }, { lo: interfaces.lo })).toBe("127.0.0.1");
  expect(reachableAddress({ address: "127.0.0.2" }, interfaces)).toBe("127.0.0.2");
});
