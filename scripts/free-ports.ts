import { once } from "node:events";
import { createServer } from "node:net";

/** Free on `host`, or on every address. All are held until the last is found, so no two are the same. */
export async function freePorts(count: number, host?: string): Promise<number[]> {
  const probes = Array.from({ length: count }, () => createServer().listen(0, host));
  await Promise.all(probes.map((probe) => once(probe, "listening")));
  const addresses = probes.map((probe) => probe.address());
  await Promise.all(probes.map((probe) => once(probe.close(), "close")));
  return addresses.map((address) => {
    if (typeof address !== "object" || !address) throw new Error("No port is free");
    return address.port;
  });
}
