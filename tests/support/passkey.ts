import { createHash, createPrivateKey, generateKeyPairSync, sign } from "node:crypto";
import { isoCBOR } from "@simplewebauthn/server/helpers";
import * as z from "zod/mini";
import { SECURITY_PATHS } from "#core/accounts/security.ts";
import { type Answer, bodyOf, type Client } from "./client.ts";

const FLAGS = { present: 1, verified: 4, hasKey: 64 };
const sha256 = (bytes: string | Buffer) => createHash("sha256").update(bytes).digest();
const text = (bytes: Uint8Array) => Buffer.from(bytes).toString("base64url");

export function newPasskeySecret(): string {
  const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  return text(privateKey.export({ type: "pkcs8", format: "der" }));
}

/** A WebAuthn authenticator with one key, for tests without a browser. */
export class Passkey {
  /** False for a key that is only touched, with no PIN or fingerprint. */
  verifiesUser = true;
  readonly #key;
  readonly #id;

  constructor(secret = newPasskeySecret()) {
    const key = Buffer.from(secret, "base64url");
    this.#key = createPrivateKey({ key, type: "pkcs8", format: "der" });
    this.#id = sha256(secret);
  }

  async #begin(client: Client, path: string, type: string, flags: number, origin: string) {
    const { challenge } = z
      .object({ challenge: z.string() })
      .parse(bodyOf(await client.post(path)));
    const allFlags = flags | FLAGS.present | (this.verifiesUser ? FLAGS.verified : 0);
    const site = sha256(new URL(origin).hostname);
    return {
      clientData: Buffer.from(JSON.stringify({ type, challenge, origin })),
      head: Buffer.concat([site, Buffer.from([allFlags, 0, 0, 0, 0])]),
    };
  }

  #send(client: Client, path: string, response: object): Promise<Answer> {
    const id = text(this.#id);
    return client.post(path, { response: { id, rawId: id, type: "public-key", response } });
  }

  async register(client: Client): Promise<Answer> {
    const { origin } = client.server.services;
    const path = SECURITY_PATHS.newPasskeyOptions;
    const begun = await this.#begin(client, path, "webauthn.create", FLAGS.hasKey, origin);
    const { x = "", y = "" } = this.#key.export({ format: "jwk" });
    const [pointX, pointY] = [Buffer.from(x, "base64url"), Buffer.from(y, "base64url")];
    // COSE: an elliptic curve key, for ES256, on P-256.
    const publicKey = isoCBOR.encode(
      new Map<number, number | Uint8Array>([
        [1, 2],
        [3, -7],
        [-1, 1],
        [-2, pointX],
        [-3, pointY],
      ]),
    );
    const model = Buffer.alloc(16);
    const authData = Buffer.concat([begun.head, model, Buffer.from([0, 32]), this.#id, publicKey]);
    const attestation = new Map<string, string | Map<string, string> | Uint8Array>([
      ["fmt", "none"],
      ["attStmt", new Map()],
      ["authData", authData],
    ]);
    return this.#send(client, SECURITY_PATHS.addPasskey, {
      clientDataJSON: text(begun.clientData),
      attestationObject: text(isoCBOR.encode(attestation)),
    });
  }

  async signIn(client: Client, origin = client.server.services.origin): Promise<Answer> {
    const path = SECURITY_PATHS.passkeyOptions;
    const { clientData, head } = await this.#begin(client, path, "webauthn.get", 0, origin);
    return this.#send(client, SECURITY_PATHS.signInWithPasskey, {
      clientDataJSON: text(clientData),
      authenticatorData: text(head),
      signature: text(sign("sha256", Buffer.concat([head, sha256(clientData)]), this.#key)),
    });
  }
}
