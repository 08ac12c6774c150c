/** A dish's name is worth remembering; the price that it had on one menu is not. */
export const withoutPrice = (text: string) =>
  text.replace(/[\s.…・]*([¥￥]\s*[\d,.]+|[\d,.]+\s*円|\s[\d,.]{3,})\s*$/, "").trim();
