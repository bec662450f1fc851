import { useRef, useState } from "preact/hooks";
import { useSay } from "./language.tsx";

interface TextButtonProps {
  label: string;
  text: string;
  isPrimary?: boolean;
  /** Called when the text has been copied or shared. */
  onTap?(): void;
}

export function CopyButton({ label, text, isPrimary, onTap }: TextButtonProps) {
  const say = useSay();
  const [copied, setCopied] = useState("");
  const words = useRef<HTMLSpanElement>(null);
  function copy(): void {
    onTap?.();
    // A plain-http page has no navigator.clipboard, but this works everywhere.
    const fill = (event: ClipboardEvent) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    // Safari copies only while something is selected.
    if (words.current) getSelection()?.selectAllChildren(words.current);
    document.addEventListener("copy", fill);
    if (document.execCommand("copy")) setCopied(text);
    document.removeEventListener("copy", fill);
    getSelection()?.removeAllRanges();
    setTimeout(() => setCopied(""), 2000);
  }
  return (
    <button type="button" class={isPrimary ? "primary" : undefined} onClick={copy}>
      <span ref={words} class="selectable" aria-live="polite">
        {copied === text ? say.frame.copied : label}
      </span>
    </button>
  );
}

/** Opens the share sheet where there is one, with the picture if one is given. Elsewhere it copies the text. */
export function ShareButton({ label, text, isPrimary, onTap, picture }: TextButtonProps & { picture?: File }) {
  if (!navigator.share) return <CopyButton label={label} text={text} />;
  // It rejects when the sheet is closed with nothing chosen.
  const share = () => void navigator.share({ text, ...(picture && { files: [picture] }) }).then(onTap, () => {});
  return (
    <button type="button" class={isPrimary ? "primary" : undefined} onClick={share}>
      {label}
    </button>
  );
}
