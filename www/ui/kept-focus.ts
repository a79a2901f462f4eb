import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * A ref for a holder whose controls come and go. Where a render takes away the one that has the focus, the
 * first element that matches `fallback` gets it, and not the page.
 */
export function useKeptFocus<Holder extends HTMLElement>(fallback: string): { current: Holder | null } {
  const holder = useRef<Holder>(null);
  const hadFocus = holder.current?.matches(":focus-within");
  useLayoutEffect(() => {
    if (!hadFocus) return;
    // A child that follows signals of its own renders after the holder.
    queueMicrotask(() => {
      if (!holder.current?.querySelector(":focus:not(:disabled)"))
        holder.current?.querySelector<HTMLElement>(fallback)?.focus();
    });
  });
  return holder;
}
