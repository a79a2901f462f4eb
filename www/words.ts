// Figures and sentences, as the whole page writes them. Starting Intl would hold up the first drawing.

/** As in "12,345.678". */
export const figure = (count: number): string =>
  String(Math.round(count * 1000) / 1000).replace(/\B(?=(\d{3})+\b)/g, ",");

/** A cost, to one decimal. A whole one has none. */
export const decimal = (cost: number): string => String(Math.round(cost * 10) / 10);

/** The form of a word that goes with `count`. */
export const inflected = (count: number, one: string, several = `${one}s`): string =>
  count === 1 ? one : several;

export const counted = (count: number, noun: string): string => `${figure(count)} ${inflected(count, noun)}`;

export const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);

export const asSentence = (cause: string): string => `${capitalised(cause)}.`;

/** As in "E, S and W". */
export const listed = (words: string[]): string =>
  words.length > 1 ? `${words.slice(0, -1).join(", ")} and ${words.at(-1)}` : words.join("");
