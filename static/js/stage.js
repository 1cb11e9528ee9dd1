// What a game's script is given as `stage`, in `mount(stage)`, `play(event, stage)` and `settle(stage)`.
//
//   root                the element that holds the art and the table. It carries data-game and outlives every push
//   find, findAll       querySelector within it; findAll gives an array
//   next                during `play`, the table that is about to be swapped in (not in the page). Otherwise null
//   yours               the numbers of the seats that this device plays
//   still               true when nothing should move: reduced motion, or a tab that is catching up
//
//   await animate(element, keyframes, ms or options)   Web Animations. The last frame holds until the swap
//   await tween(ms, (t) => …, easing?)                 t runs from 0 to 1: for SVG attributes such as transform
//   await wait(ms)                                     a beat between two motions
//   await linger(ms)                                   time to read: unlike the others, reduced motion keeps it
//   draw(tag, attributes, parent?)                     an SVG element above the board, removed at the swap
//   centre(element)                                    {x, y} in board units, also for an element off the board
//
//   sound(name)         tap tick hop pop thud coin dice rattle crack flip whoosh sparkle good bad
//   tone({pitch, to, at, ms, wave, volume})            one note of your own; wave may also be "noise"
//   speak(text)         says public text, if Read aloud is on
//   commit(action)      as a tap on data-action does
//
// When `still`, every motion jumps to its end and resolves at once, so `play` needs no special case. Attributes that
// `play` changes are put right by the swap. A hint gives the class `hinted` to the control that has its action, after
// sending `root` the event "hint" with the action as its detail: listen for it if your controls are built in steps,
// and mark the first tap of two with data-leads-on, so that the focus and a first game's pointer find it.

import { sound, tone } from "./sound.js";

const SVG = "http://www.w3.org/2000/svg";
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function createStage(root, { speak, commit }) {
  const effects = root.querySelector(".effects");
  const animations = new Set();
  const waiting = new Set();
  let hurried = false;

  /** Resolves after `ms`, or as soon as the stage is hurried. */
  const linger = (ms) =>
    new Promise((resolve) => {
      if (hurried) return resolve();
      waiting.add(resolve);
      setTimeout(resolve, ms);
    });

  const stage = {
    root,
    next: null,
    yours: [],
    find: (selector) => root.querySelector(selector),
    findAll: (selector) => [...root.querySelectorAll(selector)],
    get still() {
      return hurried || reducedMotion.matches;
    },
    linger,
    wait: async (ms) => (stage.still ? undefined : linger(ms)),

    async animate(element, keyframes, timing = 300) {
      if (!element) return;
      const options = typeof timing === "number" ? { duration: timing } : timing;
      const animation = element.animate(keyframes, { easing: "ease-in-out", fill: "forwards", ...options });
      animations.add(animation);
      if (stage.still) animation.finish();
      await animation.finished.catch(() => {});
    },

    async tween(ms, frame, easing = (t) => t) {
      const start = performance.now();
      for (let now = start; now - start < ms && !stage.still; now = performance.now()) {
        frame(easing((now - start) / ms));
        // A hidden tab draws no frames, so hurrying must be able to end this wait too.
        await new Promise((resolve) => {
          waiting.add(resolve);
          requestAnimationFrame(resolve);
        });
      }
      frame(1);
    },

    draw(tag, attributes = {}, parent = effects) {
      const element = document.createElementNS(SVG, tag);
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
      return parent.appendChild(element);
    },

    centre(element) {
      const box = element.getBoundingClientRect();
      const board = effects.getBoundingClientRect();
      const scale = 1000 / (board.width || 1);
      return { x: (box.x + box.width / 2 - board.x) * scale, y: (box.y + box.height / 2 - board.y) * scale };
    },

    sound: (name) => hurried || sound(name),
    tone: (note) => hurried || tone(note),
    speak,
    commit,
  };

  /** Ends whatever is playing, and plays the rest in no time. */
  function hurry() {
    hurried = true;
    for (const animation of animations) animation.cancel();
    for (const resolve of waiting) resolve();
  }

  /** Leaves nothing but the server's picture. */
  function clear() {
    hurry();
    animations.clear();
    waiting.clear();
    effects.replaceChildren();
    stage.next = null;
    hurried = false;
  }

  return { stage, hurry, clear };
}
