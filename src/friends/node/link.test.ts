import { expect, test } from "vitest";
import { linkUnder } from "../table/open-table.ts";
import { networkAddresses, readLink } from "./link.ts";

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

test.each([
  ["Linux", { docker0: "02:42:00", virbr0: "52:54:00", wg0: "00:00:00:00:00:00" }, "wlan0"],
  ["macOS", { bridge100: "3e:22:fb", vmenet0: "aa:bb:cc", utun4: "00:00:00:00:00:00", vboxnet0: "0a:00:27" }, "en0"],
  [
    "Windows",
    {
      "Ethernet 2": "0a:00:27",
      "VMware Network Adapter VMnet8": "00:50:56:c0",
      "vEthernet (WSL (Hyper-V firewall))": "00:15:5d",
      "OpenVPN Data Channel Offload": "aa:bb:cc",
      "Local Area Connection* 10": "aa:bb:cc",
      "Connexion au réseau local": "00:ff:12",
      Tailscale: "aa:bb:cc",
    },
    "Wi-Fi",
  ],
])("on %s, the real network comes first, and the others follow", (_system, virtual, real) => {
  const adapters = Object.entries({ ...virtual, [real]: "3c:22:fb" }).map(([name, mac], index) => [
    name,
    [{ address: `192.0.2.${index + 2}`, mac, family: "IPv4", internal: false }],
  ]);
  const loopback = [{ address: "127.0.0.1", family: "IPv4", internal: true }];
  const found = networkAddresses({ lo: loopback, ...Object.fromEntries(adapters) });
  expect(found.map(({ name }) => name)).toEqual([real, ...Object.keys(virtual)]);
});
