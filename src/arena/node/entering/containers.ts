// Opens an entrant that is a folder or an archive, and the archives inside it.
import { posix } from "node:path";
import { sum } from "../../../engine/collections.ts";
import { Unplayable } from "../../entrant.ts";
import { isArchive, isZip, unpackArchive } from "../files/archive.ts";
import { isFolder, slashedPath, statOf } from "../files/files.ts";
import { isHidden, listFiles, ownLimits } from "../files/own-files.ts";
import type { Workspace } from "../files/workspace.ts";
import { attempt } from "../run-error.ts";

/** A subfolder, or an archive that has been unpacked. */
export interface Container {
  /** Its path within the entrant. Empty if it is the entrant. */
  readonly name: string;
  readonly isTar: boolean;
  readonly root: string;
  readonly files: readonly string[];
  /** Those of its files that aren't hidden, or in a hidden folder. */
  readonly visible: readonly string[];
}

export interface OpenWork {
  /** The entrant itself comes first. */
  readonly containers: readonly Container[];
  /** The inner archives that won't open, by their paths within the entrant. */
  readonly unopened: ReadonlyMap<string, Unplayable>;
}

const mostInnerArchives = 10;

async function openContainer(path: string, except: ReadonlySet<string>, workspace: Workspace) {
  const root = isFolder(path) ? path : workspace.newFolder();
  if (root !== path) await unpackArchive(path, root);
  const files = listFiles(root, { except });
  if (!files) throw new Unplayable("tooLarge", ownLimits);
  const visible = files.filter((file) => !slashedPath(root, file).split("/").some(isHidden));
  return { root, files, visible, isTar: root !== path && !isZip(path) };
}

export async function openContainers(
  path: string,
  except: ReadonlySet<string>,
  workspace: Workspace,
): Promise<OpenWork> {
  const containers: Container[] = [{ name: "", ...(await openContainer(path, except, workspace)) }];
  const unopened = new Map<string, Unplayable>();
  let innerBytes = 0;
  for (const outer of containers) {
    for (const archive of outer.visible.filter(isArchive)) {
      const name = posix.join(outer.name, slashedPath(outer.root, archive));
      // One entrant mustn't be able to fill the disk with many archives.
      const isFull = containers.length > mostInnerArchives || innerBytes > ownLimits.megabytes * 2 ** 20;
      const inner = isFull
        ? new Unplayable("tooManyArchives")
        : await attempt(() => openContainer(archive, except, workspace));
      if (inner instanceof Unplayable) {
        unopened.set(name, inner);
        continue;
      }
      containers.push({ name, ...inner });
      innerBytes += sum(inner.files.map((file) => statOf(file)?.size ?? 0));
    }
  }
  return { containers, unopened };
}
