import type { BotName } from "../bots/catalogue.ts";

/** A bot that is ready to play, under the name that it was given. Plain data, so that it can be sent to a worker. */
export type Entrant = { readonly name: string } & (
  | { readonly builtIn: BotName }
  | { readonly command: readonly [string, ...string[]] }
);

/** A bot that can't play. The message is the cause, in the user's language. */
export class Refusal extends Error {}

/** A file with no bot to be found in it. In a folder, it is passed over. */
export class NotABot extends Refusal {}
