// Runs a command with TEST_S3_* naming buckets on a SeaweedFS of its own, on loopback.
import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { S3mini } from "s3mini";
import { freePorts } from "./free-ports.ts";
import { ROOT } from "./run.js";

const PORTS = ["master", "volume", "filer", "s3"].flatMap((part) => [
  `${part}.port`,
  `${part}.port.grpc`,
]);
const START_ATTEMPTS = 120;

async function run([program = "", ...words]: string[], env = process.env): Promise<number> {
  const [code] = await once(spawn(program, words, { env, stdio: "inherit" }), "close");
  return code ?? 1;
}

async function findWeed(): Promise<string> {
  const own = join(ROOT, "node_modules", ".cache", "seaweedfs");
  const folders = [...(process.env.PATH ?? "").split(delimiter), join(own, "bin")];
  const found = folders.map((folder) => join(folder, "weed")).find((path) => existsSync(path));
  if (found) return found;

  const channel = ["--override-channels", "--channel", "conda-forge"];
  const install = ["micromamba", "create", "-yq", "--prefix", own, ...channel, "seaweedfs"];
  if ((await run(install).catch(() => 1)) !== 0) {
    throw new Error("Put SeaweedFS's `weed` on the PATH, or `micromamba` to install it with");
  }
  return join(own, "bin", "weed");
}

async function makeBucket(bucket: S3mini): Promise<void> {
  for (let attempt = 1; ; attempt += 1) {
    try {
      if (!(await bucket.bucketExists())) await bucket.createBucket();
      await bucket.putObject("ready", "ready");
      return;
    } catch (error) {
      if (attempt === START_ATTEMPTS) throw error;
      await sleep(500);
    }
  }
}

const weed = await findWeed();
const folder = await mkdtemp(join(tmpdir(), "dagbok-seaweedfs-"));
const [accessKey, secretKey] = [randomBytes(10).toString("hex"), randomBytes(20).toString("hex")];
const identity = {
  name: "dagbok",
  credentials: [{ accessKey, secretKey }],
  actions: ["Admin", "Read", "Write", "List"],
};
const anyone = { name: "anonymous", actions: ["Read:dagbok-public"] };
await writeFile(join(folder, "s3.json"), JSON.stringify({ identities: [identity, anyone] }));

const ports = await freePorts(PORTS.length, "127.0.0.1");
const endpoint = `http://127.0.0.1:${ports[PORTS.indexOf("s3.port")]}/dagbok`;
const options = [
  `-dir=${folder}`,
  "-ip=127.0.0.1",
  "-ip.bind=127.0.0.1",
  "-master.telemetry=false",
  "-master.volumeSizeLimitMB=100",
  "-volume.max=30",
  "-s3",
  `-s3.config=${join(folder, "s3.json")}`,
  "-s3.port.iceberg=0",
  ...PORTS.map((name, index) => `-${name}=${ports[index]}`),
];
const server = spawn(weed, [`-logdir=${folder}`, "server", ...options], {
  cwd: folder,
  stdio: "ignore",
});
const ended = once(server, "close");

try {
  const key = { region: "us-east-1", accessKeyId: accessKey, secretAccessKey: secretKey };
  await makeBucket(new S3mini({ endpoint, ...key }));
  await makeBucket(new S3mini({ endpoint: `${endpoint}-public`, ...key }));
  process.exitCode = await run(process.argv.slice(2), {
    ...process.env,
    TEST_S3_URL: endpoint,
    TEST_S3_PUBLIC_URL: `${endpoint}-public`,
    TEST_S3_ACCESS_KEY_ID: accessKey,
    TEST_S3_SECRET_ACCESS_KEY: secretKey,
  });
} finally {
  server.kill("SIGKILL");
  await ended;
  await rm(folder, { recursive: true, force: true });
}
