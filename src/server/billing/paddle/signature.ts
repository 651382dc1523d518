import { createHmac, timingSafeEqual } from "node:crypto";

interface Check {
  secrets: readonly string[];
  now: number;
  windowSeconds: number;
}

const hashOf = (body: Uint8Array | string, secret: string, timestamp: string | number) =>
  createHmac("sha256", secret).update(`${timestamp}:`).update(body).digest();

/** The header that Paddle would send. */
export function sign(body: string, secret: string, now: number): string {
  const timestamp = Math.floor(now / 1000);
  return `ts=${timestamp};h1=${hashOf(body, secret, timestamp).toString("hex")}`;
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
    const expected = hashOf(body, secret, timestamp);
    return given.some((hash) => timingSafeEqual(hash, expected));
  });
}
