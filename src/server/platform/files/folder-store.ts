import { randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { mkdir, open, readdir, rename, rm, rmdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { arrayBuffer } from "node:stream/consumers";
import type { FileStore } from "./file-store.ts";

/** For what another request may have removed or added a moment ago. */
function ignoring(...codes: string[]) {
  return (error: NodeJS.ErrnoException): undefined => {
    if (!codes.includes(error.code ?? "")) throw error;
  };
}

async function writeToDisk(path: string, bytes: Uint8Array): Promise<void> {
  const file = await open(path, "wx", 0o600);
  try {
    await file.writeFile(bytes);
    // The device stops offering a file once it is told that the server has it.
    await file.sync();
  } finally {
    await file.close();
  }
}

export function folderStore(root: string): FileStore {
  return {
    place: root,

    async list(folder) {
      const names = (await readdir(join(root, folder)).catch(ignoring("ENOENT"))) ?? [];
      const files = names.map(async (name) => {
        const found = await stat(join(root, folder, name)).catch(ignoring("ENOENT"));
        return found ? [{ name, size: found.size }] : [];
      });
      return (await Promise.all(files)).flat();
    },

    async write(folder, name, bytes) {
      const unfinished = join(root, folder, `unfinished-${randomUUID()}`);
      await mkdir(join(root, folder), { recursive: true, mode: 0o700 });
      try {
        await writeToDisk(unfinished, bytes);
        await rename(unfinished, join(root, folder, name));
      } finally {
        await rm(unfinished, { force: true });
      }
    },

    async read(folder, name, start, end) {
      const stream = createReadStream(join(root, folder, name), { start, end: end - 1 });
      return new Uint8Array(await arrayBuffer(stream));
    },

    async remove(folder, names) {
      await Promise.all(names.map((name) => rm(join(root, folder, name), { force: true })));
      await rmdir(join(root, folder)).catch(ignoring("ENOENT", "ENOTEMPTY", "EEXIST"));
    },
  };
}
