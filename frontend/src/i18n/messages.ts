import { usePreferences } from "../state/preferences";
import { en } from "./en";
import { ja } from "./ja";

export const useMessages = () => ({ en, ja })[usePreferences((preferences) => preferences.language)];
