import { expect, test } from "vitest";
import { plainDisplay } from "../../ui/terminal/display.ts";
import { invitation } from "./invitation.ts";

test("a link from a server can't send codes to the terminal", () => {
  expect(invitation(plainDisplay, [], "http://rps.test/\x1b]0;title\x07").at(-1)).toBe(
    "http://rps.test/\\u001b]0;title\\u0007",
  );
});
