/** Between two calls of `pause`, which costs a turn of the microtask queue even when it does nothing. */
const STEP = 500;

/** `map` for a long list. `pause` is awaited on the way, so it can let a page breathe. */
export async function mapPaced<From, To>(
  list: readonly From[],
  convert: (item: From) => To,
  pause: () => unknown,
): Promise<To[]> {
  const converted: To[] = [];
  for (const item of list) {
    if (converted.length % STEP === 0) await pause();
    converted.push(convert(item));
  }
  return converted;
}

const RUN = 10 * STEP;

/** A stable sort by a text. It sorts short runs first, which the engine then only has to merge. */
export async function sortPaced<Item>(
  list: readonly Item[],
  keyOf: (item: Item) => string,
  pause: () => unknown,
): Promise<Item[]> {
  const keyed = await mapPaced(list, (item) => ({ item, key: keyOf(item) }), pause);
  for (let length = RUN; length < 2 * Math.max(keyed.length, RUN); length *= 2) {
    for (let start = 0; start < keyed.length; start += length) {
      await pause();
      const run = keyed.slice(start, start + length);
      run.sort((one, other) => (one.key < other.key ? -1 : Number(one.key > other.key)));
      for (const [index, each] of run.entries()) keyed[start + index] = each;
    }
  }
  return keyed.map(({ item }) => item);
}
