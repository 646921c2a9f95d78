import { fetchCatalogue } from "../../api.js";
import { lang } from "../../i18n.js";
import { loadTable } from "../../lazy.js";
import { start } from "../../start.js";
import { Projector } from "./page.js";

start(
  () => Promise.all([fetchCatalogue(lang), loadTable().then((table) => table ?? Promise.reject())]),
  ([catalogue]) => new Projector(catalogue),
);
