/** In characters of keys: the text of some twenty large screens. */
const CAPACITY: number = 100_000;

/** A Map that starts afresh when it is full. The build gives it to Ink: see scripts/bundle.js. */
export class BoundedCache<Value> extends Map<string, Value> {
  #used: number = 0;

  override set(key: string, value: Value): this {
    this.#used += key.length;
    if (this.#used > CAPACITY) {
      this.clear();
      this.#used = key.length;
    }
    return super.set(key, value);
  }
}
