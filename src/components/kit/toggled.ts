/** A list of ticked things, with one more ticked or cleared. */
export function toggled<Item>(items: readonly Item[] = [], item: Item, isOn: boolean): Item[] {
  const others = items.filter((each) => each !== item);
  return isOn ? [...others, item] : others;
}
