export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export const uncapitalise = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

/** Joins words or sentences with spaces, leaving out those that are empty or false. */
export function joinWords(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

/** Makes a function that writes "a, b or c". Its formatter takes 10 ms to make, so that waits for the first list. */
export function listIn(locale: string, type: Intl.ListFormatType): (items: readonly string[]) => string {
  let formatter: Intl.ListFormat | undefined;
  return (items) => {
    formatter ??= new Intl.ListFormat(locale, { type });
    return formatter.format(items);
  };
}

/** Someone else's text, made safe to show: control codes and direction overrides become visible escapes. */
export function printable(text: string): string {
  return text.replace(
    // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what this finds
    /[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** As `printable`, but it keeps line breaks and tabs. */
export function printableLines(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(/[^\n\t]+/g, printable);
}

/** As `printable`, cut to a length that suits quoting in a message. */
export function excerpt(text: string, length = 40): string {
  const characters = [...text.trim()];
  return printable(characters.slice(0, length).join("")) + (characters.length > length ? "…" : "");
}

/** As `excerpt`, but a path keeps its end, which has the file's name. */
export function pathExcerpt(path: string, length = 80): string {
  const characters = [...path];
  return (characters.length > length ? "…" : "") + printable(characters.slice(-length).join(""));
}

/** Each absolute path loses all but its last folder and its name, since the rest may say who or where someone is. */
export const withoutAbsolutePaths = (text: string): string =>
  text.replace(
    /(?<![\w.)\]/\\-])(?:file:\/\/\/?)?(?:[a-z]:)?[\\/]+(?:([^\s\\/"](?:[^\\/"\n]*[^\s\\/"])?[\\/])[\\/]?)+/gi,
    "$1",
  );

/** JSON that is also safe on a terminal: `JSON.stringify` alone leaves C1 controls and overrides as they are. */
export function toJson(value: unknown): string {
  return printable(JSON.stringify(value));
}
