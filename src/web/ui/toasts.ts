import { Observable } from "#web/store/observable.ts";

export interface ToastRequest {
  text: string;
  /** Toasts with the same key replace each other. Without one, the text is the key. */
  key?: string;
  /** A second line. */
  detail?: string;
  tone?: "error" | "celebration" | "reminder";
  action?: { label: string; run: () => void; isUndo?: boolean };
  /** Stays until it is dismissed, as an error does. */
  stays?: boolean;
  /** For one that takes longer to read. */
  durationMs?: number | undefined;
}

export interface Toast extends ToastRequest {
  key: string;
  /** Undefined for one that stays. */
  durationMs: number | undefined;
}

const MAX_TOASTS = 3;
const DURATION_MS = { plain: 3000, withAction: 8000 };

export const toasts = new Observable<Toast[]>([]);

/** What stays at the foot of the screen goes in here, so that toasts stack above it. */
export const underToasts = new Observable<HTMLElement | null>(null);

/** Returns the function that takes it away again. */
export function showToast(request: ToastRequest): () => void {
  const stays = request.stays || request.tone === "error";
  const toast: Toast = {
    ...request,
    key: request.key ?? request.text,
    durationMs: stays
      ? undefined
      : (request.durationMs ?? DURATION_MS[request.action ? "withAction" : "plain"]),
  };

  const others = toasts.get().filter(({ key }) => key !== toast.key);
  // To make room, one that would have gone by itself goes first.
  const surplus =
    others.length < MAX_TOASTS ? undefined : (others.find((old) => old.durationMs) ?? others[0]);
  toasts.set([...others.filter((old) => old !== surplus), toast]);
  return () => toasts.set(toasts.get().filter(({ key }) => key !== toast.key));
}

export function dismissToast(toast: Toast): void {
  toasts.set(toasts.get().filter((other) => other !== toast));
}
