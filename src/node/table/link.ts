import type { AddressInfo } from "node:net";
import type { NetworkInterfaceInfo } from "node:os";

/** An http or https address, as pasted from a chat: perhaps in quotes or brackets, or without its scheme. */
export function readUrl(text: string): URL | undefined {
  const bare = text.replace(/^[\s<"'(]+|[\s>"').,!]+$/g, "");
  const url = URL.parse(bare.includes("://") ? bare : `http://${bare}`);
  if (!url || !/^https?:$/.test(url.protocol)) return undefined;
  url.hash = "";
  return url;
}

/** Undefined unless the address ends with a secret. */
export function readLink(text: string): URL | undefined {
  const url = readUrl(text);
  return url && /\/[0-9a-f]{32}\/?$/.test(url.pathname) ? url : undefined;
}

export const linkUnder = (base: URL, secret: string): string =>
  `${base.origin}${base.pathname.replace(/\/$/, "")}/${secret}`;

export const isLoopback = (address: string): boolean => /^(127\.|::1$)/.test(address);

/** The address to give others. Listening everywhere, that is a home or office network's before a container's or VPN's. */
export function reachableAddress({ address }: AddressInfo, interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): string {
  if (address !== "0.0.0.0" && address !== "::") return address;
  const isVirtual = (name: string) => Number(/^(docker|br-|veth|virbr|vmnet|vbox|u?tun|tap|wg|tailscale)/i.test(name));
  const candidates = Object.entries(interfaces)
    .sort(([a], [b]) => isVirtual(a) - isVirtual(b))
    .flatMap(([, entries = []]) => entries)
    .filter((entry) => entry.family === "IPv4" && !entry.internal && !entry.address.startsWith("169.254."));
  return candidates[0]?.address ?? "127.0.0.1";
}
