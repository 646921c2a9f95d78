// What the page costs, and where it comes from.

import { expect, test } from "./fixtures.js";
import { openLobby } from "./steps.js";

const BUDGET = 150_000;

/** Opens the lobby with all its pictures, and returns each response with its sizes on the wire. */
async function load(page) {
  const requests = [];
  page.on("request", (request) => requests.push(request));
  await openLobby(page);
  await page.evaluate(() =>
    Promise.all([...document.images].map((image) => Object.assign(image, { loading: "eager" }).decode())),
  );
  return Promise.all(requests.map(async (request) => ({ url: request.url(), ...(await request.sizes()) })));
}

test("the first load is small and from the hall alone, and the next fetches no file again", async ({
  page,
  baseURL,
}) => {
  const first = await load(page);
  const bytes = first.reduce((sum, sizes) => sum + sizes.responseHeadersSize + sizes.responseBodySize, 0);
  console.log(`The first load is ${bytes} bytes in ${first.length} responses, headers included.`);
  expect(first.filter(({ url }) => !url.startsWith(baseURL))).toEqual([]);
  expect(bytes).toBeLessThan(BUDGET);
  const files = (await load(page)).filter(({ url }) => url.includes("/assets/"));
  expect(files.length).toBeGreaterThan(0);
  expect(files.filter(({ responseBodySize }) => responseBodySize > 0)).toEqual([]);
});

test("the policy allows no inline script and no other host", async ({ request }) => {
  const policy = (await request.get("./")).headers()["content-security-policy"];
  expect(policy).toContain("default-src 'self';");
  expect(policy).not.toMatch(/unsafe|\*|https?:/);
});
