/** Never rounds a doubt up to 100% or a chance down to 0%. */
export function percent(share: number) {
  if (share > 0.995) return ">99%";
  if (share < 0.005) return "<1%";
  return `${Math.round(share * 100)}%`;
}

/** A character as something that can be seen. */
export const visible = (char: string) => (char.trim() ? char : char ? "␣" : "∅");
