import type { JSX } from "preact";

export function Strip(): JSX.Element | null {
  return null;
}
