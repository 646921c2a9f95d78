// Finds the browser's features that a script uses. The type checker says whose member a name is.

import ts from "typescript";
import { data } from "./support.js";

const { builtins, regular_expressions: patterns, classes } = data.javascript;

/** @param {string} type as TypeScript's libraries name it */
function featuresOf(type) {
  const name = type.replace(/^Readonly|Constructor$/, "");
  return builtins[name] ?? data.api[name];
}

/**
 * @param {ts.Node} node a name
 * @param {ts.Program} program
 */
function featureNamed(node, program) {
  const checker = program.getTypeChecker();
  const declaration = checker.getSymbolAtLocation(node)?.declarations?.[0];
  if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return undefined;
  const name = node.getText();
  const isMember = ts.isPropertyAccessExpression(node.parent) && node.parent.name === node;
  if (!isMember) return featuresOf(name) ?? data.api[name] ?? data.api.Window[name];
  // A mixin's members are listed under the types that include it.
  const receiver = checker.getTypeAtLocation(node.parent.expression).getNonNullableType().symbol?.name;
  const owners = [declaration.parent.name?.text, receiver, node.parent.expression.getText(), "Element", "HTMLElement"];
  const members = owners.map((owner) => featuresOf(owner ?? ""));
  return members.map((all) => all?.[name] ?? all?.[`${name}_static`]).find(Boolean);
}

/**
 * Syntax that an older browser cannot read stops the whole page.
 * @param {ts.Node} node
 */
function syntaxOf(node) {
  if (ts.isClassStaticBlockDeclaration(node)) return classes.static.initialization_blocks;
  if (ts.isImportAttributes(node)) return data.javascript.statements.import.import_attributes;
  if (!ts.isRegularExpressionLiteral(node)) return undefined;
  if (/\(\?<[=!]/.test(node.text)) return patterns.lookbehind_assertion;
  return /\/\w*v\w*$/.test(node.text) ? builtins.RegExp.unicodeSets : undefined;
}

/**
 * @param {ts.SourceFile} file
 * @param {ts.Program} program
 */
export function usesInScript(file, program) {
  /** @type {import("./support.js").Use[]} */
  const uses = [];
  const visit = (node) => {
    const feature = ts.isIdentifier(node) ? featureNamed(node, program) : syntaxOf(node);
    if (feature)
      uses.push({ line: file.getLineAndCharacterOfPosition(node.getStart()).line + 1, name: node.getText(), feature });
    ts.forEachChild(node, visit);
  };
  visit(file);
  return uses;
}
