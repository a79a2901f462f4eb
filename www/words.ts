// Figures and sentences, as the whole page writes them.

export const figure: (count: number) => string = new Intl.NumberFormat("en").format;

const PLURALS = new Intl.PluralRules("en");

/** The form of a word that goes with `count`. */
export const inflected = (count: number, one: string, several = `${one}s`): string =>
  PLURALS.select(count) === "one" ? one : several;

export const counted = (count: number, noun: string): string => `${figure(count)} ${inflected(count, noun)}`;

export const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);

export const asSentence = (cause: string): string => `${capitalised(cause)}.`;

const LISTS = new Intl.ListFormat("en-GB");

/** As in "E, S and W". */
export const listed = (words: string[]): string => LISTS.format(words);
