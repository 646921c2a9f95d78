import { fetchCatalogue } from "../api.js";
import { lang } from "../i18n.js";
import { start } from "../start.js";
import { ConsoleApp } from "./app.js";

start(
  () => fetchCatalogue(lang),
  (catalogue) => new ConsoleApp(catalogue),
);
