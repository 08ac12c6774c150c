import { create } from "zustand";
import { persist } from "zustand/middleware";

interface Preferences {
  language: "en" | "ja";
  /** Null follows the system. */
  theme: "light" | "dark" | null;
}

export const usePreferences = create<Preferences>()(
  persist((): Preferences => ({ language: navigator.language.startsWith("ja") ? "ja" : "en", theme: null }), {
    name: "yomitori-preferences",
  }),
);

export function switchLanguage() {
  usePreferences.setState(({ language }) => ({ language: language === "en" ? "ja" : "en" }));
}

/** Switching back to the system's own theme follows the system again. */
export function switchTheme() {
  const opposite = matchMedia("(prefers-color-scheme: dark)").matches ? "light" : "dark";
  usePreferences.setState(({ theme }) => ({ theme: theme === opposite ? null : opposite }));
}
