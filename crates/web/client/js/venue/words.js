import { translator } from "../i18n.js";

export const words = translator({
  en: {
    outside: "You are outside now.",
    enterAgain: "Go in again",
    talk: "Conversation",
    message: "Message",
    placeholder: "Say something…",
    send: "Send",
  },
  hu: {
    outside: "Most kint vagy.",
    enterAgain: "Visszamegyek",
    talk: "Beszélgetés",
    message: "Üzenet",
    placeholder: "Mondj valamit…",
    send: "Küldés",
  },
});
