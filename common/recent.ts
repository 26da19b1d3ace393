/** A map that keeps only the entries that were set last. */
export class Recent<Key, Value> extends Map<Key, Value> {
  constructor(private readonly most: number) {
    super();
  }

  override set(key: Key, value: Value): this {
    this.delete(key);
    super.set(key, value);
    for (const oldest of [...this.keys()].slice(0, -this.most)) this.delete(oldest);
    return this;
  }
}
