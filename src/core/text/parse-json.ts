/** Undefined for what is not JSON. Bytes are read as UTF-8. */
export function parseJson(json: string | Uint8Array | undefined): unknown {
  try {
    return JSON.parse(typeof json === "string" ? json : new TextDecoder().decode(json));
  } catch {
    return undefined;
  }
}
