import ipaddr from "ipaddr.js";

/**
 * Whom a rate limit counts. Each trusted proxy appends the address that it saw, so the client
 * is `trustedHops` from the right: anything further left is the client's own invention.
 */
export function clientAddress(
  socketAddress: string,
  forwardedFor: string | undefined,
  trustedHops: number,
): string {
  const hops = [...(forwardedFor?.split(",") ?? []), socketAddress];
  const claimed = hops[Math.max(0, hops.length - 1 - trustedHops)]?.trim() ?? "";
  // Some proxies add the port. Unread, it would put all of their clients under one limit.
  const bare = claimed.replace(/^(?:\[(.+)\]|([\d.]+))(?::\d+)?$/, "$1$2");
  const text = ipaddr.isValid(bare) ? bare : socketAddress;
  if (!ipaddr.isValid(text)) return "unknown";

  const address = ipaddr.process(text);
  // One household holds a whole IPv6 /64.
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(":") : address.toString();
}
