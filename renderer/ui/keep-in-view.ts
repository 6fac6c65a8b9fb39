/** For `{@attach}` on the chosen item of a list that scrolls. */
export function keepInView(item: HTMLElement): void {
  item.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}
