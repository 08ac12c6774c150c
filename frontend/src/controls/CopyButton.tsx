import { Check, Copy } from "lucide-react";
import { useEffect, useState } from "react";
import { useMessages } from "../i18n/messages";

async function copy(text: string) {
  if (isSecureContext) return navigator.clipboard.writeText(text);
  // Over plain HTTP, as from a phone on the same network, there is no Clipboard API.
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill, { once: true });
  document.execCommand("copy");
}

export function CopyButton({ text, label }: { text: string; label: string }) {
  const t = useMessages();
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), 1500);
    return () => clearTimeout(timer);
  }, [copied]);

  const Icon = copied ? Check : Copy;
  return (
    <button className="button" disabled={!text} onClick={() => void copy(text).then(() => setCopied(true))}>
      <Icon size={16} aria-hidden />
      <span aria-live="polite">{copied ? t.copied : label}</span>
    </button>
  );
}
