import type { ComponentProps, MouseEvent, ReactElement } from "react";
import { checkAddress } from "@/ui/useReadAddress";

type Query = Readonly<Record<string, string>>;

function addressOf(query: Query): string {
  const search = new URLSearchParams(query).toString();
  return location.pathname + (search && `?${search}`);
}

/** Goes to another part of the open class, such as `{ tab: "homework" }`. Back returns, and nothing is fetched. */
export function pushQuery(query: Query): void {
  const address = addressOf(query);
  if (address === location.pathname + location.search) return;
  history.pushState(null, "", address);
  checkAddress();
  scrollTo(0, 0);
}

/** A link that does the same, and can also be opened in a new tab. */
export function QueryLink({
  query,
  ...rest
}: ComponentProps<"a"> & { query: Query }): ReactElement {
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    pushQuery(query);
  }
  return <a href={addressOf(query)} onClick={follow} {...rest} />;
}
