// A value that features supply, so that the viewer can use it without importing them.
import { computed, signal } from "@preact/signals";

export class Slot<Value> {
  private readonly sources = signal<(() => Value | undefined)[]>([]);
  private readonly given = computed(() =>
    this.sources.value.map((source) => source()).filter((value) => value !== undefined),
  );

  /** `source` may read signals, and gives undefined while it has nothing to say. */
  fill(source: () => Value | undefined): void {
    this.sources.value = [...this.sources.value, source];
  }

  /** The value from the first feature that supplies one. */
  get value(): Value | undefined {
    return this.given.value[0];
  }

  get all(): Value[] {
    return this.given.value;
  }
}
