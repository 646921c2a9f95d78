// Quiet music, made up as it goes: a wander on the pentatonic scale, over a slow bass.

import { keepAwake } from "../ui/audio.js";

const BASE_HZ = 220;
/** Semitones above the base. */
const SCALE = [0, 3, 5, 7, 10, 12, 15, 17, 19];
const BASS = [-12, -16, -9, -14];
const BEAT_MS = 480;
const BEATS_IN_A_BAR = 8;
const CHANCE_OF_A_NOTE = 0.65;

export class Music {
  /** @type {AudioContext | undefined} */
  #audio;
  #timer = 0;
  #beat = 0;
  #degree = 4;

  constructor() {
    keepAwake(() => this.#audio);
  }

  get playing() {
    return this.#audio !== undefined;
  }

  toggle() {
    clearInterval(this.#timer);
    this.#audio?.close();
    this.#audio = this.#audio ? undefined : new AudioContext();
    if (this.#audio) this.#timer = setInterval(() => this.#playBeat(), BEAT_MS);
  }

  #playBeat() {
    // A hidden tab's timers are too coarse to keep time, and suspended sound would save up its notes.
    if (document.hidden || this.#audio?.state !== "running") return;
    const bar = this.#beat++ / BEATS_IN_A_BAR;
    if (Number.isInteger(bar)) this.#pluck(BASS[bar % BASS.length], 5);
    if (Math.random() > CHANCE_OF_A_NOTE) return;
    const step = Math.floor(Math.random() * 5) - 2;
    this.#degree = Math.min(Math.abs(this.#degree + step), SCALE.length - 1);
    this.#pluck(SCALE[this.#degree], 2.2);
  }

  /**
   * @param {number} semitones
   * @param {number} seconds
   */
  #pluck(semitones, seconds) {
    const audio = this.#audio;
    if (!audio) return;
    const now = audio.currentTime;
    const note = new OscillatorNode(audio, { type: "triangle", frequency: BASE_HZ * 2 ** (semitones / 12) });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain
      .setValueAtTime(0, now)
      .linearRampToValueAtTime(0.05, now + 0.03)
      .exponentialRampToValueAtTime(0.0005, now + seconds);
    note.connect(volume).connect(audio.destination);
    note.start(now);
    note.stop(now + seconds);
  }
}
