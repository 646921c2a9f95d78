import { fetchCatalogue } from "../api.js";
import { lang, t } from "../i18n.js";
import { setBanner } from "../ui/notices.js";
import { applyTheme } from "../ui/theme.js";
import { RiverApp } from "./app.js";
import { fetchScores, GAME } from "./puzzle.js";

const RETRY_MS = 2000;

async function start() {
  const [catalogue, tables] = await Promise.all([fetchCatalogue(lang), fetchScores()]).catch(() => []);
  const game = catalogue?.games.find(({ id }) => id === GAME);
  if (game && tables) return new RiverApp(game, tables);
  setBanner(t("reconnecting"));
  setTimeout(start, RETRY_MS);
}

applyTheme();
start();
