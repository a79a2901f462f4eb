import { expect, test } from "vitest";
import { figure, listed } from "../../www/words.ts";

test("figures and lists are written as Intl writes them", () => {
  for (const count of [0, 7, 999, 1000, -1234, 100_000, 5_600_123, 2 ** 40, 0.125, 2.41421, 1234.5678])
    expect(figure(count)).toBe(count.toLocaleString("en"));
  for (const words of [[], ["E"], ["E", "S"], ["E", "S", "W"]])
    expect(listed(words)).toBe(new Intl.ListFormat("en-GB").format(words));
});
