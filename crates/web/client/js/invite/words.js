import { translator } from "../i18n.js";

export const words = translator({
  en: {
    title: "Come and play!",
    scan: "Scan the code, or type this address:",
    sameNetwork: "Your phone must be on the same Wi-Fi as this computer.",
    unreachable:
      "No one else can reach this computer yet. Connect it to a network, and let others in when liget starts.",
    enter: "Enter the hall",
  },
  hu: {
    title: "Gyere játszani!",
    scan: "Olvasd be a kódot, vagy írd be ezt a címet:",
    sameNetwork: "A telefonod legyen ugyanazon a wifin, mint ez a gép.",
    unreachable:
      "Ezt a gépet más még nem éri el. Csatlakoztasd egy hálózathoz, és a liget indításakor engedj be másokat is.",
    enter: "Belépés a ligetbe",
  },
});
