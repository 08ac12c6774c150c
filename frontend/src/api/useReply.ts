import { useEffect, useEffectEvent, useState } from "react";
import type { Reply } from "./client";

const PAUSE_MS = 200; // so that typing does not send every keystroke

/**
 * Asks whenever `question` changes, and gives the last reply. While `waiting`, that is to an earlier question,
 * which is `asked`. A null question asks nothing.
 */
export function useReply<Question, Value>(
  question: Question | null,
  ask: (question: Question, signal: AbortSignal) => Promise<Reply<Value>>,
) {
  const [last, setLast] = useState<{ asked: Question; reply: Reply<Value> }>();
  const first = last === undefined;
  const waiting = question !== null && last?.asked !== question;
  const send = useEffectEvent(ask);

  useEffect(() => {
    if (!waiting) return;
    const controller = new AbortController();
    const run = async () => {
      const reply = await send(question, controller.signal);
      if (!controller.signal.aborted) setLast({ asked: question, reply });
    };
    const timer = setTimeout(() => void run(), first ? 0 : PAUSE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [question, first, waiting]);

  const { value, problem } = last?.reply ?? {};
  return { value, problem, asked: last?.asked, waiting, retry: () => setLast(undefined) };
}
