// What a bot's author probably needs to change, going by the error at the end of its log.
import type { BotForfeit } from "../../entrant.ts";

const python2Error =
  /^(NameError: name|AttributeError: .* attribute) '(xrange|unicode|basestring|raw_input|reduce|long|cmp|has_key|iter(items|keys|values))'/m;
const libraryError = /^ImportError: .*cannot open shared object file/m;
const importError = /No module named|Cannot find (module|package)/;

// Each as the C library, Python, Node, Java and curl word it.
export const noSpaceError = /No space left on device|ENOSPC/;
const networkError =
  /Network is unreachable|Connection refused|name resolution|service not known|fetch failed|ENETUNREACH|ECONNREFUSED|EAI_AGAIN|ENOTFOUND|UnknownHostException|Could(n't| not) (connect|resolve)/;
const fileError =
  /No such file|Read-only file system|ENOENT|EROFS|FileNotFound|NoSuchFile|Directory nonexistent|: not found|command not found/;

export function adviceFor(log: string, isSandboxed: boolean): BotForfeit["cure"] {
  if (python2Error.test(log)) return "python2";
  if (importError.test(log)) return "missingImport";
  if (isSandboxed && libraryError.test(log)) return "hiddenLibrary";
  if (isSandboxed && networkError.test(log)) return "network";
  if (isSandboxed && /environ\[.*\n(.*\n)?KeyError/.test(log)) return "environment";
  if (fileError.test(log)) return isSandboxed ? "outsideFile" : "ownFiles";
  return undefined;
}
