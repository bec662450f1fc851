// Turns prepared bots into programs that are ready to start: each with a snapshot of its files, and its sandbox.
import { dirname, join, relative } from "node:path";
import { getOrCreate } from "../../../engine/collections.ts";
import { type Entrant, type Note, Unplayable } from "../../entrant.ts";
import type { BotSettings } from "./bot-settings.ts";
import { realPathOf } from "./files.ts";
import { listFiles, ownLimits, packageFolders } from "./own-files.ts";
import type { Origin, Prepared } from "./prepared.ts";
import { offerRules } from "./protocol.ts";
import { type Sandbox, sandboxCommand } from "./sandbox.ts";
import { Snapshots } from "./snapshots.ts";

export type ReadyProgram = Omit<Extract<Entrant, { program: unknown }>, "name" | "label">;

/** All that a sandboxed bot gets of the user's environment. */
const passedOn =
  /^(PATH|LANG|LANGUAGE|LC_\w+|TZ|LD_LIBRARY_PATH|PYTHONPATH|PYTHONHOME|PYTHONNOUSERSITE|OMP_NUM_THREADS)$/;

/** What the programs of one command must be kept from. */
export interface Rivals {
  /** The real paths of all the entrants. */
  readonly paths: readonly string[];
  /** The folders that they are in. */
  readonly folders: readonly string[];
}

export class Programs {
  readonly #settings: BotSettings;
  readonly #sandbox: Sandbox | undefined;
  readonly #rivals: Rivals;
  readonly #snapshots: Snapshots;
  readonly #listings = new Map<string, string[] | undefined>();
  readonly #env: NodeJS.ProcessEnv;

  constructor(settings: BotSettings, sandbox: Sandbox | undefined, rivals: Rivals) {
    this.#settings = settings;
    this.#sandbox = sandbox;
    this.#rivals = rivals;
    this.#snapshots = new Snapshots(settings.workspace);
    const inherited = Object.entries(process.env).filter(([name]) => !sandbox || passedOn.test(name));
    this.#env = {
      // The arena already fills every core, and numerical libraries slow to a crawl when they fight over them.
      OMP_NUM_THREADS: "1",
      ...Object.fromEntries(inherited),
      ...offerRules(settings.rules, join(settings.workspace.newFolder(), "rules.json")),
      PYTHONUNBUFFERED: "1",
      PYTHONDONTWRITEBYTECODE: "1",
      PYTHONIOENCODING: "utf-8",
    };
  }

  /** Throws Unplayable if the bot's files are past their limits. */
  make(bot: Prepared, origin: Origin): ReadyProgram {
    const listed = origin.kind === "loose" || bot.isPure ? [] : this.#list(origin);
    if (!listed && origin.kind === "folder") throw new Unplayable("tooLarge", ownLimits);
    const files = new Map([...(listed ?? []), ...bot.sources].map((path) => [path, path]));
    if (bot.written) files.delete(bot.sources[0] ?? "");
    for (const [place, path] of bot.written ?? []) files.set(place, path);

    const { folder, top, bytes, fingerprint } = this.#snapshots.take(origin.root, files);
    const mayUseNode = bot.style === "module" ? !bot.isPure : bot.style === "protocol";
    const packages = mayUseNode ? packageFolders(bot.folder, origin)[0] : undefined;
    const shown = [...bot.visiblePaths, folder, dirname(this.#env.RPS_RULES_FILE ?? folder)];
    // A command may name our own folder, which holds the hosts.
    const hidden = this.#rivals.folders.filter((rivals) => rivals !== import.meta.dirname);
    const view = { shown, hidden, bytes, packages };
    const cutNotes: Note[] = listed ? [] : [["folderCut"]];
    return {
      notes: [...(bot.notes ?? []), ...cutNotes],
      fingerprint: fingerprint(bot.keySalt),
      program: {
        style: bot.style,
        command: bot.command,
        isAdapted: bot.isAdapted,
        env: { ...this.#env, ...bot.env },
        workspace: this.#settings.workspace.folder,
        snapshot: folder,
        subfolder: relative(top, bot.folder),
        bytes,
        packages,
        sandbox: this.#sandbox && sandboxCommand(this.#sandbox, view),
      },
    };
  }

  /** Undefined if the folder is past the limits. */
  #list({ kind, root, isUnconfined }: Origin): string[] | undefined {
    return getOrCreate(this.#listings, `${kind} ${root}`, () => {
      const outputs = this.#settings.outputs.map(realPathOf);
      if (kind === "folder") return listFiles(root, { except: new Set(outputs) });
      const except = new Set([...outputs, ...this.#rivals.paths]);
      return listFiles(root, { except, skipsHidden: true, followsLinksOut: isUnconfined });
    });
  }
}
