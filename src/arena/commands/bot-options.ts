import { fileOption, seconds, textOption, wholeNumber } from "../../ui/commands/options.ts";

/** An option that takes one path, and may be repeated. */
const pathsOption = {
  ...fileOption,
  placeholder: "PATH",
  read: (given: string, earlier: string[] = []) => (given ? [...earlier, given] : undefined),
};

/** For every command that can run a user's bot. */
export const botOptions = {
  "move-time": seconds(0.001, 86_400),
  "time-bank": seconds(0, 86_400),
  memory: wholeNumber(64, 1_000_000),
  python: textOption("PATH"),
  python2: textOption("PATH"),
  with: pathsOption,
  main: { ...pathsOption, placeholder: "NAME" },
  adapter: textOption("COMMAND"),
  trust: "flag",
} as const;
