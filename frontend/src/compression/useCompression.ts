import { useEffect, useState } from "react";
import { compress, type Reply } from "../api/client";
import type { Compression, CompressRequest } from "../api/types";

const PAUSE_MS = 200; // so that typing does not send every keystroke

/** The last reply, which is of an earlier text while `waiting`. A null text asks for nothing. */
export function useCompression(text: string | null, mode: CompressRequest["mode"], explain = false) {
  const [attempt, setAttempt] = useState(0);
  const [last, setLast] = useState<{ text: string; attempt: number; reply: Reply<Compression> }>();
  const first = last === undefined;
  const waiting = text !== null && (last?.text !== text || last.attempt !== attempt);

  useEffect(() => {
    if (!waiting) return;
    const controller = new AbortController();
    const send = async () => {
      const reply = await compress({ text, mode, explain }, controller.signal);
      if (!controller.signal.aborted) setLast({ text, attempt, reply });
    };
    const timer = setTimeout(() => void send(), first ? 0 : PAUSE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [text, mode, explain, attempt, first, waiting]);

  const { value, problem } = last?.reply ?? {};
  return { value, problem, waiting, retry: () => setAttempt((count) => count + 1) };
}
