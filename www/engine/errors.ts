// What is said of a failure.

export const OUR_FAULT =
  "something went wrong inside mazescope. That is our fault, and not yours. Your work is kept, and you can go on";

export const WORKER_STOPPED =
  "the work stopped unexpectedly, most likely since it is too big for this device's memory";

export const causeOf = (error: unknown): string => (error instanceof Error && error.message) || String(error);

/** For a failure that the page works round, or tells in its own words. The console keeps the cause for a bug report. */
export function logFailure(what: string, cause: unknown): undefined {
  console.warn(`mazescope could not ${what}:`, cause);
}
