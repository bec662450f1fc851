import { expect, test } from "vitest";
import { withoutAbsolutePaths } from "./strings.ts";

test.each([
  ['File "/home/Some One/my class/bot.py", line 3', 'File "my class/bot.py", line 3'],
  ["cmd:/usr/bin/java -cp /srv/a/b Mine", "cmd:bin/java -cp a/b Mine"],
  ["at file:///tmp/x/y/bot.js:1", "at y/bot.js:1"],
  ["C:\\Users\\me\\class\\a.py", "class\\a.py"],
  ["class/a.py ./b/c.py ../d/e.py 1 / 2 / 3 46/80", "class/a.py ./b/c.py ../d/e.py 1 / 2 / 3 46/80"],
])("%s", (text, shared) => {
  expect(withoutAbsolutePaths(text)).toBe(shared);
});
