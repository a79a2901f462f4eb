import { execFileSync, spawnSync } from "node:child_process";

/** Runs a command where its output can be seen, and ends this process if it fails. */
export function run(line: string, options: { cwd?: string; env?: NodeJS.ProcessEnv } = {}): void {
  console.error(`> ${line}`);
  const { status } = spawnSync(line, { shell: true, stdio: ["ignore", 2, 2], ...options });
  if (status !== 0) process.exit(status ?? 1);
}

/** Where cargo builds, which a user's settings may move. */
export function targetFolder(): string {
  const metadata = execFileSync("cargo", ["metadata", "--no-deps", "--format-version", "1"], {
    encoding: "utf8",
  });
  return JSON.parse(metadata).target_directory;
}
