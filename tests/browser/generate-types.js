// Turns the protocol's schema into the declarations that `tsc` checks the client against.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { compile } from "json-schema-to-typescript";

/** The generator drops a `$ref` that has properties beside it, which is how a tagged variant is written. */
function spellOutTaggedVariant(_key, node) {
  if (!node?.$ref || !node.properties) return node;
  const { $ref, ...tag } = node;
  return { allOf: [{ $ref }, tag] };
}

/** It also copies a type under a new name wherever a `$ref` has a description beside it. */
const bareReference = (_key, node) => (node?.$ref && !node.properties ? { $ref: node.$ref } : node);

await mkdir("target", { recursive: true });
for (const name of ["protocol", "labyrinth"]) {
  const text = await readFile(`docs/schema/${name}.json`, "utf8");
  const schema = JSON.parse(text, (key, node) => spellOutTaggedVariant(key, bareReference(key, node)));
  await writeFile(`target/${name}.d.ts`, await compile(schema, name, { additionalProperties: false }));
}
