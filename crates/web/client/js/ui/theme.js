// Light or dark: the system's choice, until the player makes one.

import { recall, remember } from "../preferences.js";

export function isDark() {
  const chosen = recall("theme");
  return chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

export function applyTheme() {
  document.documentElement.dataset.theme = recall("theme") ?? "";
}

export function toggleTheme() {
  remember("theme", isDark() ? "light" : "dark");
  applyTheme();
}
