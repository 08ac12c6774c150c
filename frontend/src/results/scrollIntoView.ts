/** A ref for the selected row, so that a click on the photo finds it in a long list. */
export function scrollIntoView(row: HTMLElement | null) {
  row?.scrollIntoView({ block: "nearest" });
}
