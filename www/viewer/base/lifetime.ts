// What a viewer must stop when it is disposed of.
import { effect } from "@preact/signals";
import type { Stop } from "./host.ts";
import type { Messages } from "./messages.ts";

export class Lifetime {
  private readonly stops: Stop[] = [];

  constructor(private readonly messages: Messages) {
    this.onEnd(() => messages.tell(""));
  }

  /** An effect that lasts until the end. A fault in one run is told to the user, and does not end it. */
  follow(run: (() => Stop | undefined) | (() => void)): void {
    this.onEnd(
      effect(() => {
        try {
          return run() ?? undefined;
        } catch (error) {
          this.messages.reportBug(error);
          return undefined;
        }
      }),
    );
  }

  onEnd(stop: Stop): void {
    this.stops.push(stop);
  }

  end(): void {
    for (const stop of this.stops.splice(0).reverse()) stop();
  }
}
