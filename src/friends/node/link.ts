import type { NetworkInterfaceInfo } from "node:os";

/** An http or https address, as pasted from a chat: perhaps in quotes or brackets, or without its scheme. */
export function readUrl(text: string): URL | undefined {
  const bare = text.replace(/^[\s<"'([{*_~`«“‘]+|[\s>"')}*_~`»”’.,;!?…]+$/g, "");
  const url = URL.parse(bare.includes("://") ? bare : `http://${bare}`);
  if (!url || !/^https?:$/.test(url.protocol)) return undefined;
  url.hash = "";
  return url;
}

/** Undefined unless the address ends with a secret. */
export function readLink(text: string): URL | undefined {
  const url = readUrl(text);
  const { secret, tail = "" } = secretIn(url?.pathname ?? "") ?? {};
  return url && secret ? new URL(url.pathname.slice(0, url.pathname.length - tail.length), url.origin) : undefined;
}

/** The secret at the end of a path, and any slash, quote, bracket or other mark that a chat has stuck after it. */
export function secretIn(path: string): { secret: string; tail: string } | undefined {
  const [, secret, tail = ""] = /\/([0-9a-f]{32})((?:%[0-9a-fA-F]{2}|[^0-9a-zA-Z%]){0,20})$/.exec(path) ?? [];
  return secret ? { secret, tail } : undefined;
}

export const isLoopback = (host: string): boolean => /^((::ffff:)?127\.[\d.]+|\[?::1\]?|localhost)$/.test(host);

/** Adapters of virtual machines, containers, VPNs and bridges, as Linux and macOS name them, then as Windows does. */
const virtualName =
  /^(docker|br-|veth|virbr|lx[cd]br|cni|podman|vme?net|vnic|vbox|bridge|u?tun|tap|wg|zt|feth|ppp|ipsec|ham)|virtual|vmware|hyper-v|vpn|wireguard|wintun|tailscale|zerotier|nordlynx|mullvad|anyconnect|bluetooth|\*/i;

/** The MAC prefixes of VirtualBox, VMware, TAP and tunnel adapters, which Windows may call just "Ethernet 2". */
const virtualMac = /^(0a:00:27|00:50:56:c0|00:ff|00:00:00:00:00:00)/i;

/** This machine's IPv4 addresses on other networks, the likeliest to be the real one first. */
export function networkAddresses(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): { name: string; address: string }[] {
  // Virtual adapters come last. So does an address that ends in .1, which suggests a private network that we are the gateway of.
  const doubt = (name: string, { mac, address }: NetworkInterfaceInfo) =>
    2 * Number(virtualName.test(name) || virtualMac.test(mac)) + Number(address.endsWith(".1"));
  return Object.entries(interfaces)
    .flatMap(([name, entries = []]) => entries.map((entry) => ({ name, entry })))
    .filter(({ entry }) => entry.family === "IPv4" && !entry.internal && !entry.address.startsWith("169.254."))
    .sort((a, b) => doubt(a.name, a.entry) - doubt(b.name, b.entry))
    .map(({ name, entry }) => ({ name, address: entry.address }));
}
