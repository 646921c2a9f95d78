import { fetchCatalogue, gameIn } from "../api.js";
import { Connection } from "../connection.js";
import { lang } from "../i18n.js";
import { start } from "../start.js";
import { RiverApp } from "./app.js";
import { fetchScores, GAME } from "./puzzle.js";

/** A hall that is by invitation shows its scores only to those whom it has let in. */
const admission = () =>
  new Promise((settle) => {
    /** @type {Connection} */
    const connection = new Connection({ greeted: () => settle(connection.close()), received() {} });
  });

start(
  async () => {
    const catalogue = await fetchCatalogue(lang);
    if (catalogue.hall.invitation_only) await admission();
    return { game: gameIn(catalogue, GAME), tables: await fetchScores() };
  },
  ({ game, tables }) => new RiverApp(game, tables),
);
