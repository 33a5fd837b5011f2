/** The topics that a node follows for as long as it has someone who needs them. */
export class Subscriptions {
  readonly #subscribe: (key: string) => () => void;
  readonly #unsubscribes = new Map<string, () => void>();

  constructor(subscribe: (key: string) => () => void) {
    this.#subscribe = subscribe;
  }

  add(key: string): void {
    if (!this.#unsubscribes.has(key)) this.#unsubscribes.set(key, this.#subscribe(key));
  }

  delete(key: string): void {
    this.#unsubscribes.get(key)?.();
    this.#unsubscribes.delete(key);
  }
}
