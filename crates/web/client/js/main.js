import { fetchCatalogue } from "./api.js";
import { App } from "./app.js";
import { lang } from "./i18n.js";
import { start } from "./start.js";

start(
  () => fetchCatalogue(lang),
  (catalogue) => new App(catalogue),
);
