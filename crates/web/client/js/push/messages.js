import { translator } from "../i18n.js";

export const t = translator({
  en: {
    title: "Notifications",
    about: "This device can tell you when a game begins, when it is your turn, and when your time is running out.",
    areOn: "Notifications are on for this device. They come only while you are not looking.",
    turnOn: "Turn on",
    turnOff: "Turn off",
    install: "Your browser’s menu can also put liget on your home screen.",
    needsHttps:
      "Browsers allow notifications only over a secure connection, and this address does not start with https. Whoever runs this hall can change that.",
    needsInstalling:
      "An iPhone or iPad allows them only from the home screen: tap Share, then Add to Home Screen, and open liget there. It starts as a new guest, so first make an account here, and log in to it there.",
    unsupported: "This browser has no notifications. On an iPhone they need iOS 16.4 or newer.",
    blocked: "Notifications are blocked for this site. Allow them in the browser’s settings, then come back here.",
    failed: "The browser could not reach its notification service. It may be offline, or in a private window.",
  },
  hu: {
    title: "Értesítések",
    about: "Ez az eszköz szólhat, ha elkezdődik egy játékod, ha te jössz, és ha fogytán az időd.",
    areOn: "Ezen az eszközön be vannak kapcsolva az értesítések. Csak akkor jönnek, ha épp nem figyelsz.",
    turnOn: "Bekapcsolom",
    turnOff: "Kikapcsolom",
    install: "A böngésző menüjéből a kezdőképernyőre is kiteheted a ligetet.",
    needsHttps:
      "A böngészők csak biztonságos kapcsolaton engednek értesítést, ez a cím pedig nem https-sel kezdődik. Ezen a liget üzemeltetője tud változtatni.",
    needsInstalling:
      "iPhone-on és iPaden csak a kezdőképernyőről működnek: koppints a Megosztásra, majd a Főképernyőhöz adásra, és onnan nyisd meg a ligetet. Ott új vendégként indulsz, ezért előbb itt regisztrálj, ott pedig lépj be.",
    unsupported: "Ez a böngésző nem tud értesítést fogadni. iPhone-on legalább iOS 16.4 kell hozzá.",
    blocked:
      "Ennek az oldalnak le vannak tiltva az értesítései. Engedélyezd őket a böngésző beállításaiban, aztán gyere vissza.",
    failed:
      "A böngésző nem érte el az értesítési szolgáltatását. Lehet, hogy nincs internet, vagy privát ablakban vagy.",
  },
});
