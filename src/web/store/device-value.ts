import type * as z from "zod/mini";
import { Observable } from "./observable.ts";

/** Undefined also where storage is blocked, and while the front page is being built. */
export function readLocal<Value>(key: string, schema: z.ZodMiniType<Value>): Value | undefined {
  try {
    return schema.safeParse(JSON.parse(localStorage.getItem(key) ?? "")).data;
  } catch {
    return undefined;
  }
}

/** Undefined removes the key. Returns false when the browser would not store the value. */
export function writeLocal(key: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** A small value that stays on this device, the same in every tab. */
export class DeviceValue<Value> extends Observable<Value | undefined> {
  readonly #key: string;

  constructor(key: string, schema: z.ZodMiniType<Value>) {
    super(readLocal(key, schema));
    this.#key = key;
    globalThis.addEventListener?.("storage", (event) => {
      if (event.key === key || event.key === null) super.set(readLocal(key, schema));
    });
  }

  override set(value: Value | undefined): void {
    writeLocal(this.#key, value);
    super.set(value);
  }
}
