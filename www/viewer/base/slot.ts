// How a lower floor hears from a feature that it does not know.
import { computed, signal } from "@preact/signals";

export class Setting<Value> {
  private readonly sources = signal<(() => Value | undefined)[]>([]);
  private readonly given = computed(() =>
    this.sources.value.map((source) => source()).filter((value) => value !== undefined),
  );

  /** `source` may read signals, and gives undefined while it has nothing to say. */
  setBy(source: () => Value | undefined): void {
    this.sources.value = [...this.sources.value, source];
  }

  /** What the first feature says. */
  get value(): Value | undefined {
    return this.given.value[0];
  }

  get all(): Value[] {
    return this.given.value;
  }
}
