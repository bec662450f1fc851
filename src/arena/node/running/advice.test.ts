import { expect, test } from "vitest";
import { adviceFor } from "./advice.ts";

const traceback = 'Traceback (most recent call last):\n  File "bot.py", line 3, in player\n    code()\n';
const harmless = "No saved model: [Errno 2] No such file or directory\nImportError: No module named 'numba'\n";

test.each([
  [`${traceback}FileNotFoundError: [Errno 2] No such file or directory: 'a'\n`, "outsideFile"],
  [`${harmless}${traceback}ZeroDivisionError: division by zero\n`, undefined],
  [`${traceback}ImportError: No module named 'torch'\nPlease install it first.\n`, "missingImport"],
  [`${harmless}Giving up\n`, undefined],
  [`${harmless}${traceback}ConnectionRefusedError: [Errno 111] Connection refused\n`, "network"],
  [`${traceback}    os.environ["KEY"]\n    ~~~~^^^\nKeyError: 'KEY'\n`, "environment"],
  [`    os.environ["KEY"]\nKeyError: 'KEY'\n${traceback}KeyError: 'R'\n`, undefined],
  [
    "Error: Cannot find module 'a'\nRequire stack:\n- bot.js\n    at x {\n  code: 1\n}\n\nNode.js v20.1.0\n",
    "missingImport",
  ],
  ['Exception in thread "main" java.io.FileNotFoundException: a\n\tat Bot.main(Bot.java:3)\n', "outsideFile"],
])("the log %j gets the advice %s", (log, advice) => {
  expect(adviceFor(log, true)).toBe(advice);
});
