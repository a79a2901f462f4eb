// The Chromium that tests, benchmarks and pictures use.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type LaunchOptions } from "@playwright/test";
import { run } from "./run.ts";

const CHROMIUMS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

export function onPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const suffix = process.platform === "win32" ? ".exe" : "";
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(existsSync);
}

function installed(): string | undefined {
  return process.env.MAZESCOPE_BROWSER || onPath(CHROMIUMS) || [chromium.executablePath()].find(existsSync);
}

function install(): void {
  const hasApt = process.getuid?.() === 0 && onPath(["apt-get"]);
  const source = hasApt ? "Debian's chromium with apt" : "Playwright's own Chromium";
  console.error(`There is no Chromium on PATH and MAZESCOPE_BROWSER is not set. Installing ${source}.`);
  if (hasApt) run("apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium");
  else run("playwright install chromium");
}

/** Installs a browser first where there is none. */
export function launchOptions(): LaunchOptions {
  if (!installed()) install();
  return {
    executablePath: installed(),
    args: [
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  };
}
