import { translator } from "../i18n.js";

export const words = translator({
  en: {
    byInvitation: "This hall is by invitation",
    byInvitationMeans: "Open the invitation’s link, or type its code here.",
    notTheTablesCode: "This is not the code of a quiz or a table. Your host can get you one.",
    projectorNeeds: "A projector comes in as a guest of its own, so give it an invitation’s code.",
    code: "Invitation code",
    enter: "Come in",
    logIn: "Log in to your account",
    outside: "You are outside",
    erased: "You have been erased",
    erasedMeans: "The hall has deleted your data, and this browser has forgotten you. You can close this page.",
    startAnew: "Come back as a new guest",
  },
  hu: {
    byInvitation: "Ide meghívóval lehet belépni",
    byInvitationMeans: "Nyisd meg a meghívó linkjét, vagy írd be ide a kódját.",
    notTheTablesCode: "Ide nem a kvíz vagy az asztal kódja kell. A meghívót attól kérd, aki idehívott.",
    projectorNeeds: "A kivetítő külön vendégként lép be, ezért add meg neki egy meghívó kódját.",
    code: "A meghívó kódja",
    enter: "Bemegyek",
    logIn: "Belépés a fiókomba",
    outside: "Most kint vagy",
    erased: "Töröltük az adataidat",
    erasedMeans: "Ez a böngésző is elfelejtett. Bezárhatod az oldalt.",
    startAnew: "Visszajövök új vendégként",
  },
});
