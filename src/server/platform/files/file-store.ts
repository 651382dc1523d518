export interface StoredFile {
  name: string;
  size: number;
}

/** Folders of files. The server makes every folder's and file's name, never a member. */
export interface FileStore {
  /** Where the files are, for the operator. It holds no secret. */
  place: string;
  /** A folder that does not exist is empty. */
  list(folder: string): Promise<StoredFile[]>;
  /** Readers find all of it or none. */
  write(folder: string, name: string, bytes: Uint8Array<ArrayBuffer>): Promise<void>;
  /** From `start` up to, but without, `end`. */
  read(folder: string, name: string, start: number, end: number): Promise<Uint8Array<ArrayBuffer>>;
  remove(folder: string, names: string[]): Promise<void>;
}

export async function removeFolder(store: FileStore, folder: string): Promise<void> {
  const names = (await store.list(folder)).map(({ name }) => name);
  await store.remove(folder, names);
}
