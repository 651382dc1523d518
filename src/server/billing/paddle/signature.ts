import { createHmac, timingSafeEqual } from "node:crypto";

interface Check {
  secrets: readonly string[];
  now: number;
  windowSeconds: number;
}

/** The SDK's own check allows five seconds, any time ahead, and only the last of several hashes. */
export function isSigned(header: string, body: Uint8Array, check: Check): boolean {
  const parts = header.split(";").map((part) => part.trim());
  const timestamp = parts.find((part) => /^ts=\d+$/.test(part))?.slice(3);
  if (!timestamp || Math.abs(check.now / 1000 - Number(timestamp)) > check.windowSeconds) {
    return false;
  }
  const given = parts
    .filter((part) => /^h1=[\da-f]{64}$/i.test(part))
    .map((part) => Buffer.from(part.slice(3), "hex"));
  return check.secrets.some((secret) => {
    const expected = createHmac("sha256", secret).update(`${timestamp}:`).update(body).digest();
    return given.some((hash) => timingSafeEqual(hash, expected));
  });
}
