// Finds the features that a style sheet uses.

import { parse, walk } from "css-tree";
import { data } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;

/** A browser that ignores these loses only polish, or has no use for them. */
const HARMLESS = [
  "-webkit-tap-highlight-color",
  "accent-color",
  "cursor",
  "resize",
  "scrollbar-width",
  "text-wrap",
  "user-select: all",
];

const FUNCTIONS = { ...types, ...types.color, ...types.image, ...types.gradient, ...types["basic-shape"] };

/** MDN's data lists these units by family. */
const UNITS = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];

/**
 * @param {string} text
 * @returns {import("./support.js").Use[]}
 */
export function usesInStyles(text) {
  const uses = [];
  // The parser knows only the nested rules that start with `&`.
  const onParseError = ({ line }) => uses.push({ line, name: "nesting, or bad syntax,", feature: selectors.nesting });
  walk(parse(text, { positions: true, parseCustomProperty: true, onParseError }), function (node) {
    const use = (name, feature, prefix) => {
      uses.push({ line: node.loc?.start.line, name, feature, prefix });
    };
    const property = node.property ?? this.declaration?.property;
    if (HARMLESS.includes(property) || HARMLESS.includes(`${property}: ${node.name}`)) return;
    switch (node.type) {
      case "Declaration": {
        const isPrefixedToo = this.block?.children.some((other) => other.property === `-webkit-${property}`);
        return use(property, properties[property], isPrefixedToo ? "-webkit-" : undefined);
      }
      case "Identifier":
        return use(node.name, properties[property]?.[node.name]);
      case "Operator":
        return property === "content" && use("content's / text", properties.content.alt_text);
      case "Function":
        return use(`${node.name}()`, FUNCTIONS[node.name]);
      case "Dimension":
        return use(node.unit, types.length[UNITS.find(([unit]) => unit.test(node.unit))?.[1] ?? node.unit]);
      case "PseudoClassSelector":
      case "PseudoElementSelector":
        return use(`:${node.name}`, selectors[node.name]);
      case "Nth":
        return node.selector && use(":nth-child(… of …)", selectors["nth-child"].of_syntax);
      case "Rule":
        return this.rule && use("nesting", selectors.nesting);
      case "Atrule":
        return this.rule ? use("nesting", selectors.nesting) : use(`@${node.name}`, atRules[node.name]);
      case "Feature":
        return use(node.name, atRules.media[node.name]);
      case "FeatureRange":
        return use("a range in a query", atRules.media.range_syntax);
      case "Condition":
        return node.children.some(({ name }) => name === "or") && use("or in a query", atRules.media.or_syntax);
    }
  });
  return uses;
}
