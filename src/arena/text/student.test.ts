import { expect, test } from "vitest";
import { studentText } from "./student.ts";

test.each(Object.entries(studentText))(
  "nothing that a student is told in %s names an option, or is our jargon",
  (_language, say) => {
    // These are said only of what the teacher typed, of a whole folder of the teacher's, or of an unfinished run.
    const { notFound, ...unplayable } = say.unplayable;
    const { largeFolder, slow, mayTrust, ...notes } = say.notes;
    const messages = [unplayable, notes, say.advice(["rock"]), [say.mayNotBeBot, say.triedAsProgram]].flatMap(
      Object.values,
    );
    const texts = messages.map((message) => (typeof message === "string" ? message : message(["a"], ["b"])));
    expect(texts.filter((text) => /--\w|cmd:|LD_LIBRARY|protocol|style/.test(text))).toEqual([]);
  },
);
