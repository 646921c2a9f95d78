// What the page costs, and where it comes from.

import { expect, test } from "./fixtures.js";

const BUDGET = 150_000;

/** Opens the lobby with all its pictures, and returns each response with its size on the wire, headers included. */
async function load(page) {
  await page.goto("./");
  await expect(page.locator(".nickname")).toBeVisible();
  return page.evaluate(async () => {
    await Promise.all([...document.images].map((image) => Object.assign(image, { loading: "eager" }).decode()));
    const entries = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
    return entries.map(({ name, transferSize }) => ({ name, transferSize }));
  });
}

const total = (responses) => responses.reduce((sum, { transferSize }) => sum + transferSize, 0);

test("the first load is small and from the hall alone, and the next fetches no file again", async ({
  page,
  baseURL,
}) => {
  const first = await load(page);
  test.info().annotations.push({ type: "bytes", description: `${total(first)} in ${first.length} responses` });
  expect(first.filter(({ name }) => !name.startsWith(baseURL))).toEqual([]);
  expect(total(first)).toBeLessThan(BUDGET);
  const files = (await load(page)).filter(({ name }) => name.includes("/assets/"));
  expect(files.length).toBeGreaterThan(0);
  expect(files.filter(({ transferSize }) => transferSize > 300)).toEqual([]);
});

test("the policy allows no inline script and no other host", async ({ request }) => {
  const policy = (await request.get("./")).headers()["content-security-policy"];
  expect(policy).toContain("default-src 'self';");
  expect(policy).not.toMatch(/unsafe|\*|https?:/);
});
