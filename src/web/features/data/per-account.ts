import type { Account } from "#web/store/account.ts";
import { useMember } from "#web/store/member.tsx";

/** A hook for something that is made once for an account, and so outlasts its screen. */
export function perAccount<Value>(make: (account: Account) => Value): () => Value {
  const made = new WeakMap<Account, Value>();
  return function useOwn() {
    const { account } = useMember();
    const value = made.get(account) ?? make(account);
    made.set(account, value);
    return value;
  };
}
