import {
  type PublicKeyCredentialCreationOptionsJSON,
  type PublicKeyCredentialRequestOptionsJSON,
  WebAuthnError,
} from "@simplewebauthn/browser";
import * as z from "zod/mini";
import { ApiError } from "#web/store/api.ts";

const hasChallenge = (value: unknown) =>
  z.object({ challenge: z.string() }).safeParse(value).success;

/** The browser checks the rest of these itself. */
export const creationOptionsSchema = z.custom<PublicKeyCredentialCreationOptionsJSON>(hasChallenge);
export const requestOptionsSchema = z.custom<PublicKeyCredentialRequestOptionsJSON>(hasChallenge);

/** Browsers do not say whether the member cancelled or had no passkey, so one message covers both. */
export function explainPasskeyFailure(error: unknown): never {
  const isKnown =
    error instanceof WebAuthnError && error.code === "ERROR_AUTHENTICATOR_PREVIOUSLY_REGISTERED";
  throw new ApiError(400, isKnown ? "passkey-exists" : "passkey-not-used");
}
