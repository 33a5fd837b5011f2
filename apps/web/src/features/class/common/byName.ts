const NAMES = new Intl.Collator("en", { numeric: true });

export function byName(one: { readonly name: string }, other: { readonly name: string }): number {
  return NAMES.compare(one.name, other.name);
}
