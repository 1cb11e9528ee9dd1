// Every sound is synthesised here, so there is nothing to download.

const C = 523,
  D = 587,
  E = 659,
  G = 784,
  A = 880,
  HIGH_C = 1047,
  HIGH_E = 1319;

const tune = (pitches, step, rest = {}) =>
  pitches.map((pitch, place) => ({ pitch, at: place * step, ms: step * 1.8, ...rest }));
const clatter = (moments, pitch) => moments.map((at) => ({ wave: "noise", pitch, at, ms: 40, volume: 0.5 }));

const SOUNDS = {
  tap: [{ pitch: G, ms: 40, volume: 0.12 }],
  tick: [{ wave: "square", pitch: 1400, ms: 18, volume: 0.06 }],
  hop: [{ pitch: 330, to: 620, ms: 90 }],
  pop: [{ wave: "sine", pitch: 260, to: 1100, ms: 80, volume: 0.35 }],
  thud: [{ wave: "sine", pitch: 170, to: 60, ms: 160, volume: 0.5 }],
  coin: tune([988, HIGH_E], 70, { wave: "square", volume: 0.07 }),
  dice: clatter([0, 60, 140, 200, 300, 370], 1900),
  rattle: clatter([0, 70, 140, 210, 280, 350, 420, 490], 900),
  crack: [...clatter([0, 45], 2600), { pitch: 400, to: 1200, at: 70, ms: 110 }],
  flip: [{ wave: "noise", pitch: 1200, to: 4200, ms: 130, volume: 0.4 }],
  whoosh: [{ wave: "noise", pitch: 300, to: 2400, ms: 420, volume: 0.5 }],
  sparkle: tune([HIGH_C, HIGH_E, 1568, 2093, 1568, 2093], 55, { wave: "sine", volume: 0.14 }),
  good: tune([C, E, G], 80),
  bad: tune([330, 262], 150),
  turn: tune([E, A], 110, { wave: "sine" }),
  hello: tune([D, G], 90, { wave: "sine" }),
  win: tune([C, E, G, HIGH_C, G, HIGH_C, HIGH_E], 120),
};

let audio, hiss;
let audible = () => true;
const lastPlayed = new Map();

/** Browsers allow sound only after a gesture. `wanted` is asked before each sound. */
export function enableSound(wanted) {
  audible = wanted;
  const unlock = () => {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  };
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, unlock, true);
}

export function sound(name) {
  // With motion turned off a whole walk takes no time, and its hops would add up to one bang.
  if (performance.now() - lastPlayed.get(name) < 25) return;
  lastPlayed.set(name, performance.now());
  SOUNDS[name].forEach(tone);
}

export function tone({ pitch, to = pitch, at = 0, ms = 120, wave = "triangle", volume = 0.22 }) {
  if (audio?.state !== "running" || !audible()) return;
  const start = audio.currentTime + at / 1000;
  const end = start + ms / 1000;
  const source = wave === "noise" ? noise() : new OscillatorNode(audio, { type: wave });
  const tuned = wave === "noise" ? source.connect(new BiquadFilterNode(audio, { type: "bandpass" })) : source;
  tuned.frequency.setValueAtTime(pitch, start);
  tuned.frequency.exponentialRampToValueAtTime(to, end);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.005);
  envelope.gain.exponentialRampToValueAtTime(0.001, end);
  tuned.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

function noise() {
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    hiss.copyToChannel(
      Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  return new AudioBufferSourceNode(audio, { buffer: hiss, loop: true });
}
