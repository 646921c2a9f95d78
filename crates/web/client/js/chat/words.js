import { translator } from "../i18n.js";

export const words = translator({
  en: {
    title: "Chat",
    off: "There is no chat in this hall.",
    rooms: "Rooms",
    room: "{name}, people: {count}",
    present: "In this room",
    choose: "Where will you sit?",
    rule: "People take turns here: once you have spoken, someone else comes next.",
    wait: "People take turns here, so nobody speaks twice in a row. You can send this once someone else has spoken.",
    alone: "You are alone here for now. Send this page’s address to a friend.",
  },
  hu: {
    title: "Csevegő",
    off: "Itt ki van kapcsolva a csevegés.",
    rooms: "Szobák",
    room: "{name}, {count} fő",
    present: "A szobában",
    choose: "Hová ülsz le?",
    rule: "Itt felváltva beszélünk: ha szóltál, utánad valaki más következik.",
    wait: "Itt felváltva beszélünk, senki sem szólhat kétszer egymás után. Akkor küldheted el, ha már más is megszólalt.",
    alone: "Egyelőre egyedül vagy itt. Küldd el az oldal címét egy barátodnak!",
  },
});
