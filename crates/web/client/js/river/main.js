import { fetchCatalogue, gameIn } from "../api.js";
import { lang } from "../i18n.js";
import { start } from "../start.js";
import { RiverApp } from "./app.js";
import { fetchScores, GAME } from "./puzzle.js";

start(
  () => Promise.all([fetchCatalogue(lang), fetchScores()]),
  ([catalogue, tables]) => new RiverApp(gameIn(catalogue, GAME), tables),
);
