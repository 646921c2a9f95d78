// The optional chime of one's turn.

import { recall, remember } from "../preferences.js";
import { keepAwake, wake } from "./audio.js";

const NOTES_HZ = [659, 880];
const NOTE_SECONDS = 0.12;

/** @type {AudioContext | undefined} */
let audio;

export const soundIsOn = () => recall("sound") === "on";

function context() {
  audio ??= new AudioContext();
  return audio;
}

keepAwake(() => (soundIsOn() ? context() : undefined));

export function toggleSound() {
  remember("sound", soundIsOn() ? "off" : "on");
  chime();
}

export function chime() {
  if (!soundIsOn()) return;
  const audio = context();
  wake(audio);
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 4 * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, end);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(end);
  }
}
