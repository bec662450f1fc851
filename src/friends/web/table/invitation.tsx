// A table's link, to pass on to others.
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { CopyButton, ShareButton } from "../../../ui/web/copy-button.tsx";
import { useSay } from "../../../ui/web/language.tsx";
import type { SeatedGuest } from "../../table/guest.ts";
import type { TablePageText } from "../../text/table-page.ts";

/** The dark squares of a QR code, as an SVG path. */
function qrCodeOf(link: string) {
  const { data, size } = encode(link, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return { size, squares: squares.join("") };
}

export function Invitation({ guest }: { guest: SeatedGuest }) {
  const { page } = useSay<TablePageText>();
  const link = guest.link ?? location.origin + location.pathname;
  const { size, squares } = useMemo(() => qrCodeOf(link), [link]);
  return (
    <section class="card stack">
      <p class="faint">{page.invite}</p>
      <svg class="code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={page.code}>
        <path d={squares} />
      </svg>
      <input readOnly value={link} aria-label={page.link} onFocus={({ currentTarget }) => currentTarget.select()} />
      {"share" in navigator && <ShareButton label={page.shareLink} text={link} />}
      <CopyButton label={page.copyLink} text={link} />
    </section>
  );
}
