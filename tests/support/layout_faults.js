// What is wrong with the layout of the page, or of its open dialog, as a list of sentences.
({ oneScreen, zoom }) => {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const scroller = scope === document.body ? document.documentElement : scope;
  const CONTROLS = "button, .button, select, textarea, summary, input:not([type=radio], [type=checkbox])";
  const FRAMES = "button, .button, .card, .seat, .notice, .standings li, .lineup li, .sheet";
  const SLACK = 2;
  const faults = new Set();

  const seen = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    getComputedStyle(element).clipPath !== "inset(50%)" &&
    !element.closest("svg");
  const named = (element) => `<${element.localName}> “${element.textContent.trim().slice(0, 30) || element.ariaLabel}”`;
  const lineage = (element) => (element && element !== document.body ? [element, ...lineage(element.parentElement)] : []);
  const floats = (element) => ["fixed", "sticky"].includes(getComputedStyle(element).position);
  const shared = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;

  /** A box, less whatever is clipped or scrolled out of sight. */
  const mark = (element, whole) => {
    const clips = lineage(element).filter((one) => one !== scope && getComputedStyle(one).overflow !== "visible");
    const box = clips.map((clip) => clip.getBoundingClientRect()).reduce(shared, whole);
    return { element, box, layer: lineage(element).find(floats) };
  };

  const controls = [...scope.querySelectorAll(CONTROLS)]
    .filter(seen)
    .map((control) => mark(control, control.getBoundingClientRect()))
    .filter(({ box }) => hasArea(box));

  // A long card is meant to lie over the seats, until it is folded away.
  const sheets = [...scope.querySelectorAll(".sheet")].map((sheet) => sheet.getBoundingClientRect());
  const underSheet = ({ element, box }) => element.closest(".seats") && sheets.some((one) => hasArea(shared(one, box)));

  const words = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let text; (text = walker.nextNode()); ) {
    if (!text.data.trim() || !seen(text.parentElement)) continue;
    const range = new Range();
    range.selectNode(text);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its ink.
      const line = mark(text.parentElement, { left, right, top: top + height / 4, bottom: bottom - height / 4 });
      if (hasArea(line.box) && !underSheet(line)) words.push(line);
    }
  }

  if (scroller.scrollWidth > scroller.clientWidth) faults.add(`it is ${scroller.scrollWidth} px wide`);
  if (oneScreen && scroller.scrollHeight > scroller.clientHeight) faults.add(`it is ${scroller.scrollHeight} px tall`);

  for (const { element } of controls) {
    const { width, height } = element.getBoundingClientRect();
    if (Math.round(zoom * Math.min(width, height)) < 44) faults.add(`${named(element)} is too small for a finger`);
  }

  for (const { element, box } of words) {
    const frame = element.closest(FRAMES)?.getBoundingClientRect();
    const spill = frame && Math.max(frame.left - box.left, box.right - frame.right, box.bottom - frame.bottom);
    const isBadge = lineage(element).some((one) => getComputedStyle(one).position === "absolute");
    if (spill > SLACK && !isBadge) faults.add(`${named(element)} spills out of its frame`);
  }

  const marks = [...controls, ...words];
  marks.forEach((one, place) => {
    for (const other of marks.slice(0, place)) {
      const related = one.element.contains(other.element) || other.element.contains(one.element);
      if (!related && one.layer === other.layer && hasArea(shared(one.box, other.box)))
        faults.add(`${named(one.element)} overlaps ${named(other.element)}`);
    }
  });
  return [...faults];
};
