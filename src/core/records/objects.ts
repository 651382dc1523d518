export function mapValues<From, To>(
  object: Record<string, From>,
  convert: (value: From, name: string) => To,
): Record<string, To> {
  return Object.fromEntries(
    Object.entries(object).map(([name, value]) => [name, convert(value, name)]),
  );
}

export function filterValues<Value>(
  object: Record<string, Value>,
  keep: (value: Value, name: string) => boolean,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(object).filter(([name, value]) => keep(value, name)));
}

/** Every name of both objects, with `join` deciding those that they share. */
export function joinValues<Value>(
  first: Record<string, Value>,
  second: Record<string, Value>,
  join: (first: Value, second: Value) => Value,
): Record<string, Value> {
  return {
    ...first,
    ...mapValues(second, (value, name) => {
      const other = first[name];
      return other === undefined ? value : join(other, value);
    }),
  };
}
