// Authenticates browsers. A browser receives the token only in exchange for a one-time ticket or a confirmed pairing code.
import { randomBytes, timingSafeEqual } from "node:crypto";
import { MithraError } from "../system/errors";

const MAX_PAIRING_REQUESTS = 8;

function createSecret(): string {
  return randomBytes(24).toString("hex");
}

function isEqualSecret(actual: string | undefined, expected: string): boolean {
  const actualBytes = Buffer.from(actual ?? "");
  const expectedBytes = Buffer.from(expected);
  return actualBytes.length === expectedBytes.length && timingSafeEqual(actualBytes, expectedBytes);
}

export class Authenticator {
  readonly #token = createSecret();
  readonly #pairingRequests = new Map<string, (token: string) => void>();
  /** Single-use, because an opened link remains in the browser's history and often in its process arguments. */
  ticket = createSecret();

  constructor(readonly origin: string) {}

  /** Returns true if `host` and `origin` are the dashboard's own. `mayLackOrigin` is for GET and HEAD, which have no Origin header. */
  isSameOrigin(host: string | undefined, origin: string | undefined, mayLackOrigin: boolean): boolean {
    return `http://${host}` === this.origin && (origin === this.origin || (mayLackOrigin && origin === undefined));
  }

  isValidToken(token: string | undefined): boolean {
    return isEqualSecret(token, this.#token);
  }

  redeemTicket(ticket: string): string {
    if (!isEqualSecret(ticket, this.ticket))
      throw new MithraError(
        "This link has been used, or is from an earlier start. Open the newest link that mithra ui printed.",
      );
    this.ticket = createSecret();
    return this.#token;
  }

  /** Resolves to the token when the user types `code` into the terminal. Rejects when `signal` aborts. */
  requestPairing(code: string, signal: AbortSignal): Promise<string> {
    if (this.#pairingRequests.has(code) || this.#pairingRequests.size >= MAX_PAIRING_REQUESTS)
      throw new MithraError(
        "Cannot pair this page: other pairing requests are pending. Use the link that mithra ui printed.",
      );
    return new Promise((resolve, reject) => {
      this.#pairingRequests.set(code, resolve);
      signal.addEventListener("abort", () => {
        if (this.#pairingRequests.get(code) === resolve) this.#pairingRequests.delete(code);
        reject(new MithraError("The page was closed."));
      });
    });
  }

  confirmPairing(input: string): boolean {
    const code = input.replace(/\s/g, "");
    this.#pairingRequests.get(code)?.(this.#token);
    return this.#pairingRequests.delete(code);
  }
}
