import { initializePaddle, type Paddle } from "@paddle/paddle-js";
import type { Offer } from "#core/billing/protocol.ts";
import { isDark } from "#web/ui/theme.ts";

function loadScript(src: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

/** Paddle.js then opens the transaction that `_ptxn` names, without being asked. */
export async function loadPaddle(
  { token, environment, script }: NonNullable<Offer["checkout"]>,
  onEvent: (name: string) => void,
): Promise<Paddle> {
  // The loader fetches nothing when a script has already taken Paddle's place.
  if (script && !("PaddleBillingV1" in window)) await loadScript(script);
  const paddle = await initializePaddle({
    token,
    environment,
    eventCallback: ({ name }) => onEvent(name ?? ""),
    checkout: {
      settings: {
        displayMode: "overlay",
        theme: isDark.get() ? "dark" : "light",
        locale: "en",
        allowLogout: false,
        showAddDiscounts: false,
        allowDiscountRemoval: false,
      },
    },
  });
  if (!paddle?.Initialized) throw new Error("Paddle.js did not start");
  return paddle;
}
