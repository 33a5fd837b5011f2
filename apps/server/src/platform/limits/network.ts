import ipaddr from "ipaddr.js";

/** One subscriber has up to a /48 of IPv6 addresses. */
export function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed.toByteArray().slice(0, 6).join(".");
}
