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
  const [outcome, setOutcome] = useState<{ text: string; message: string }>();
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
    setOutcome({ text, message: document.execCommand("copy") ? say.frame.copied : say.frame.notCopied });
    document.removeEventListener("copy", fill);
    getSelection()?.removeAllRanges();
    setTimeout(() => setOutcome(undefined), 2000);
  }
  return (
    <button type="button" class={isPrimary ? "primary" : undefined} onClick={copy}>
      <span ref={words} class="selectable" aria-live="polite">
        {outcome?.text === text ? outcome.message : label}
      </span>
    </button>
  );
}

/** Opens the share sheet where there is one, with the picture if one is given. Elsewhere, or once refused, it copies the text. */
export function ShareButton({ label, text, isPrimary, onTap, picture }: TextButtonProps & { picture?: File }) {
  const say = useSay();
  const [isRefused, setRefused] = useState(false);
  if (!navigator.share) return <CopyButton label={label} text={text} />;
  if (isRefused) return <CopyButton label={say.frame.notShared} text={text} isPrimary={isPrimary} onTap={onTap} />;
  // Closing the sheet with nothing chosen gives an AbortError, and a tap while it is still open an InvalidStateError.
  const failed = ({ name }: Error) => setRefused(name !== "AbortError" && name !== "InvalidStateError");
  const share = () => void navigator.share({ text, ...(picture && { files: [picture] }) }).then(onTap, failed);
  return (
    <button type="button" class={isPrimary ? "primary" : undefined} onClick={share}>
      {label}
    </button>
  );
}
