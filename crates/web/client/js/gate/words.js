import { translator } from "../i18n.js";

export const words = translator({
  en: {
    byInvitation: "This hall is by invitation",
    byInvitationMeans: "Open the link that you were sent, or type its code here.",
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
    byInvitationMeans: "Nyisd meg a linket, amelyet kaptál, vagy írd be ide a kódját.",
    projectorNeeds: "A kivetítő külön vendégként lép be, ezért add meg neki egy meghívó kódját.",
    code: "A meghívó kódja",
    enter: "Bemegyek",
    logIn: "Belépés a fiókomba",
    outside: "Most kint vagy",
    erased: "Töröltünk",
    erasedMeans: "Az adataidat töröltük, és ez a böngésző is elfelejtett. Bezárhatod az oldalt.",
    startAnew: "Visszajövök új vendégként",
  },
});
