import { printable } from "../language/text.ts";

/** Markup that is safe to insert as it is. */
export class Html {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

type Content = Html | string | number | readonly Content[];

function render(content: Content): string {
  if (content instanceof Html) return content.source;
  if (typeof content === "object") return content.map(render).join("");
  return printable(String(content)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template in which everything but other markup is inserted as text. */
export function html(parts: TemplateStringsArray, ...contents: Content[]): Html {
  return new Html(parts.map((part, index) => part + render(contents[index] ?? "")).join(""));
}
