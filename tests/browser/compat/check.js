// Fails if the client's styles or scripts use something that the oldest browsers lack.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { usesInScript } from "./scripts.js";
import { usesInStyles } from "./styles.js";
import { lacking } from "./support.js";

const CLIENT = "crates/web/client";
/** These look for the Push API before they use it, and say so where it is missing. */
const PUSHES =
  /^(Notification|(requestP|p)ermission|pushManager|getSubscription|(un)?subscribe|options|applicationServerKey|getNotifications|close)$/;
const isGuarded = (path, { name }) => path.startsWith(join(CLIENT, "js/push/")) && PUSHES.test(name);

const paths = readdirSync(CLIENT, { recursive: true }).map((path) => join(CLIENT, path));
const [styles, scripts] = [".css", ".js"].map((ending) => paths.filter((path) => path.endsWith(ending)));
const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const program = ts.createProgram(scripts, ts.parseJsonConfigFileContent(config, ts.sys, process.cwd()).options);
// The checker links each node to its parent.
program.getTypeChecker();

const files = [
  ...styles.map((path) => ({ path, uses: usesInStyles(readFileSync(path, "utf8")) })),
  ...scripts.map((path) => ({ path, uses: usesInScript(program.getSourceFile(path), program) })),
];
for (const { path, uses } of files) {
  for (const use of uses.filter((use) => lacking(use).length > 0 && !isGuarded(path, use))) {
    console.error(`${path}:${use.line}: ${use.name} is not in ${lacking(use).join(", ")}`);
    process.exitCode = 1;
  }
}
console.log(`Checked ${files.length} files against the oldest browsers.`);
