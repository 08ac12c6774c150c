import { create } from "zustand";
import { persist } from "zustand/middleware";

const KEY = "yomitori-words";

/** The person's word list, one word a line. It outlives any one photo, and goes with every request to read. */
export const useWords = create<{ words: string }>()(persist(() => ({ words: "" }), { name: KEY }));

export const listOf = (words: string) => words.split("\n").flatMap((word) => word.trim() || []);

export const setWords = (words: string) => useWords.setState({ words });

export const addWord = (word: string) => setWords([...listOf(useWords.getState().words), word].join("\n"));

/** Takes in another tab's words, which this one would otherwise overwrite. */
export function shareWordsBetweenTabs() {
  addEventListener("storage", ({ key }) => void (key === KEY && useWords.persist.rehydrate()));
}
