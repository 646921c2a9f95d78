// How picks narrow a scene's forms. These modules need no page.

import { expect, test } from "@playwright/test";
import { Draft } from "../../crates/web/client/js/scene/draft.js";
import { describe, nextCue, recipeFor } from "../../crates/web/client/js/scene/hint.js";

const targets = (ids) => ids.map((id) => ({ id, value: id }));
const tap = (...ids) => ({ kind: "tap", targets: targets(ids) });
const queen = { id: "queen", label: "Queen" };

const CHESS = [
  { template: "{}{}", slots: [tap("e2"), tap("e3", "e4")] },
  {
    template: "{}{}{}",
    slots: [tap("a7"), tap("a8"), { kind: "choose", label: "Piece", choices: [{ item: queen, value: "q" }] }],
  },
];
const EXCHANGE = [
  {
    template: "csere {}",
    button: "Exchange",
    slots: [{ kind: "tap_several", targets: targets(["As", "Td", "2c"]), min: 1, max: 2, separator: " " }],
  },
];

test("taps narrow the forms until one is full", () => {
  const pawn = Draft.of(CHESS).tap("e2");
  expect([...pawn.targets.keys()]).toEqual(["e3", "e4"]);
  expect(pawn.line).toBeUndefined();
  expect(pawn.tap("e4").line).toBe("e2e4");
  expect(Draft.of(CHESS).tap("a7").tap("a8").choose("Piece", queen).line).toBe("a7a8q");
});

test("a pick can be switched or taken back", () => {
  const pawn = Draft.of(CHESS).tap("e2");
  expect(pawn.tap("a7").selected).toEqual(["a7"]);
  expect(pawn.tap("e2").selected).toEqual([]);
});

test("several taps need the button, and never exceed the maximum", () => {
  const blank = Draft.of(EXCHANGE);
  expect(blank.buttons).toEqual([{ label: "Exchange", line: undefined }]);
  expect(blank.tap("As").tap("Td").tap("2c").buttons[0].line).toBe("csere Td 2c");
  expect(blank.tap("As").tap("As")).toBe(blank);
});

test("typed text is never taken for a placeholder", () => {
  const forms = [{ template: "{}!", slots: [{ kind: "words", label: "Word" }] }];
  expect(Draft.of(forms).type("Word", "{} $&").line).toBe("{} $&!");
});

test("a hint points at one pick after another, until the player strays", () => {
  const [recipe, blank] = [recipeFor(CHESS, "a7a8q"), Draft.of(CHESS)];
  const drafts = [blank, blank.tap("a7"), blank.tap("a7").tap("a8"), blank.tap("e2")];
  expect(drafts.map((draft) => nextCue(recipe, draft)?.ids)).toEqual([["a7"], ["a8"], ["queen"], undefined]);
  expect(recipeFor(CHESS, "h2h4")).toBeUndefined();
});

test("a hint of several cards names them, and ends at the button", () => {
  const [recipe, one] = [recipeFor(EXCHANGE, "csere As 2c"), Draft.of(EXCHANGE).tap("2c")];
  expect(nextCue(recipe, one)).toEqual({ ids: ["As"] });
  expect(nextCue(recipe, one.tap("As"))).toEqual({ ids: [], button: "Exchange" });
  expect(describe(recipe, (id) => ({ As: "ace", "2c": "two" })[id])).toBe("Exchange: ace, two");
});
