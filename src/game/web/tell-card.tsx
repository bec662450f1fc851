import { useSay } from "../../ui/web/language.tsx";
import type { GamePageText } from "../text/page.ts";

export function TellCard({ sentences }: { sentences: readonly string[] }) {
  const say = useSay<GamePageText>();
  return (
    <section class="card stack tell">
      <h3>{say.tell.title}</h3>
      {sentences.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </section>
  );
}
