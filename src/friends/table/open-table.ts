// Opening a table on a server. The opener chooses the table's secret, and sends the request to the table's own path.
// A proxy that picks a server by path therefore sends it to the same server that the guests will reach.

import { createSecret } from "../../engine/crypto.ts";
import { optimalMix } from "../../engine/rules/mix.ts";
import { withTimeout } from "../timeout.ts";
import { unweighted } from "./game.ts";
import { type Memory, protocolVersion, type Terms } from "./protocol.ts";

/** The HTTP status with which a server gives each reason for not opening a table. */
export const notOpenedStatus = { version: 426, "too-large": 413, "too-fast": 429, "no-room": 503 } as const;

export type NotOpened = keyof typeof notOpenedStatus | "unreachable" | "not-a-server";

export const linkUnder = (base: URL, secret: string): string =>
  `${base.origin}${base.pathname.replace(/\/$/, "")}/${secret}`;

/** Gives the new table's link, or the reason why there is none. */
export async function openTable(server: URL, terms: Terms, opener: Memory): Promise<URL | NotOpened> {
  const link = new URL(linkUnder(server, createSecret()));
  // Solving large rules would hold up a server's other tables, so the opener does it and the server only checks.
  const rules = { ...terms.rules, mix: optimalMix(unweighted(terms.rules)) };
  const body = JSON.stringify({ version: protocolVersion, terms: { ...terms, rules }, opener });
  try {
    const { status } = await withTimeout(15_000, (signal) => fetch(link, { method: "PUT", body, signal }));
    if (status === 201) return link;
    const reasons = Object.keys(notOpenedStatus) as (keyof typeof notOpenedStatus)[];
    const reason = reasons.find((known) => notOpenedStatus[known] === status);
    return reason ?? (status >= 500 ? "unreachable" : "not-a-server");
  } catch {
    return "unreachable";
  }
}
