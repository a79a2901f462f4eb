// The native command, as `cargo test` has built it.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { targetFolder } from "../../scripts/run.ts";

export const COMMAND_FOLDER = join(targetFolder(), "debug");

export const command = (words, input = "") =>
  execFileSync(join(COMMAND_FOLDER, "mazescope"), words, { input, encoding: "utf8", maxBuffer: 1 << 26 });
