import type { SymbolCode } from "../api/types";

export const byteLength = (text: string) => new TextEncoder().encode(text).length;

/** Gathers codes, each of a byte or of whole characters, under the characters that they spell. */
export function codesByCharacter(text: string, codes: Pick<SymbolCode, "size" | "code">[]) {
  const unread = [...codes];
  const groups: { label: string; codes: string[] }[] = [];
  let owed = 0; // bytes of the characters so far that no code has covered yet
  for (const char of text) {
    if (owed < 0) groups.at(-1)!.label += char;
    else groups.push({ label: char, codes: [] });
    owed += byteLength(char);
    while (owed > 0 && unread.length) {
      const { size, code } = unread.shift()!;
      groups.at(-1)!.codes.push(code);
      owed -= size;
    }
  }
  return groups;
}

/** Printable ASCII as itself, and any other byte in hex. */
export const byteName = (byte: number) =>
  byte > 32 && byte < 127 ? String.fromCharCode(byte) : byte.toString(16).toUpperCase().padStart(2, "0");
