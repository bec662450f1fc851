// What a bot's author probably needs to change, going by the error that it crashed with.
import type { BotForfeit } from "../../entrant.ts";
import { finalError } from "../../final-error.ts";

const python2Error =
  /^(NameError: name|AttributeError: .* attribute) '(xrange|unicode|basestring|raw_input|reduce|long|cmp|has_key|iter(items|keys|values))'/;
const libraryError = /cannot open shared object file/;
const importError = /No module named|Cannot find (module|package)/;

// Each as the C library, Python, Node, Java and curl word it.
export const noSpaceError = /No space left on device|ENOSPC/;
const networkError =
  /Network is unreachable|Connection refused|name resolution|service not known|fetch failed|ENETUNREACH|ECONNREFUSED|EAI_AGAIN|ENOTFOUND|UnknownHostException|Could(n't| not) (connect|resolve)/;
const fileError =
  /No such file|Read-only file system|ENOENT|EROFS|FileNotFound|NoSuchFile|Directory nonexistent|: not found|command not found/;

/** Only the final error counts. A bot may log one, carry on, and fail later for a reason of its own. */
export function adviceFor(log: string, isSandboxed: boolean): BotForfeit["cure"] {
  const error = finalError(log);
  if (python2Error.test(error)) return "python2";
  if (importError.test(error)) return "missingImport";
  if (isSandboxed && libraryError.test(error)) return "hiddenLibrary";
  if (isSandboxed && networkError.test(error)) return "network";
  if (isSandboxed && /environ\[.*\n(.*\n)?KeyError.*\n?$/.test(log)) return "environment";
  if (fileError.test(error)) return isSandboxed ? "outsideFile" : "ownFiles";
  return undefined;
}
