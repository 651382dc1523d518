// Better Auth's address for Google's tokens is fixed, so a test's server is sent to the stand-in
// here. Node loads this before a server that runs as a process.
const TOKEN_ADDRESS = "https://oauth2.googleapis.com/token";

/**
 * @param {string} standIn
 * @returns {typeof fetch}
 */
export function fetchWithGoogleAt(standIn) {
  const { fetch } = globalThis;
  return (address, init) =>
    fetch(String(address) === TOKEN_ADDRESS ? `${standIn}/token` : address, init);
}

if (process.env.TEST_GOOGLE_URL) globalThis.fetch = fetchWithGoogleAt(process.env.TEST_GOOGLE_URL);
