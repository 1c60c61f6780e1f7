/** Works out each answer only once. Arguments with the same key share one. */
export function remembered<A extends unknown[], T>(
  keyOf: (...args: A) => string,
  find: (...args: A) => T,
): (...args: A) => T {
  const known = new Map<string, T>();
  return (...args) => {
    const key = keyOf(...args);
    const found = known.get(key) ?? find(...args);
    known.set(key, found);
    return found;
  };
}
