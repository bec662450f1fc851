// How the user runs the command, so that one that we suggest works as it is printed.

/** A page has none. */
declare const process: { env: Record<string, string | undefined> } | undefined;

const env = typeof process === "undefined" ? {} : process.env;

/** Someone who runs `npm start` in a clone may have no `rps` command. */
export const isNpmStart = env.npm_lifecycle_event === "start" && env.npm_package_name === "rps-console";

/** What to type before a command's arguments. */
export const rps = isNpmStart ? "npm start --" : "rps";
