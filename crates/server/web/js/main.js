import { fetchCatalogue } from "./api.js";
import { App } from "./app.js";
import { lang, t } from "./i18n.js";
import { setBanner } from "./ui/notices.js";
import { applyTheme } from "./ui/theme.js";

const RETRY_MS = 2000;

function start() {
  fetchCatalogue(lang).then(
    (catalogue) => new App(catalogue),
    () => {
      setBanner(t("reconnecting"));
      setTimeout(start, RETRY_MS);
    },
  );
}

applyTheme();
start();
