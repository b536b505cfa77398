// A remote has "back", "forward", and a button that blanks the screen. That one takes hold
// of each control of the slide in turn, and the other two then work the control.

const CONTROLS = ".widget-slider, .widget-checkbox, .widget-button";
const HELD = "olsnb-held";

export const holdsNextControl = (key) => ["b", "B", "."].includes(key);

export function remote(deck) {
  const controls = () => [...deck.querySelectorAll(CONTROLS)].filter((each) => each.offsetWidth);
  const held = () => deck.querySelector(`.${HELD}`);
  const letGo = () => held()?.classList.remove(HELD);
  return {
    held,
    letGo,
    hasControls: () => controls().length > 0,
    // After the last control, it holds none, and the slides move again.
    holdNext() {
      const next = controls()[controls().indexOf(held()) + 1];
      letGo();
      next?.classList.add(HELD);
    },
    work(forward) {
      const handle = held().querySelector(".noUi-handle, .ui-slider-handle"); // version 8, 7
      const [key, keyCode] = forward ? ["ArrowUp", 38] : ["ArrowDown", 40];
      for (const type of handle ? ["keydown", "keyup"] : []) {
        handle.dispatchEvent(new KeyboardEvent(type, { key, keyCode, cancelable: true }));
      }
      if (!handle) (held().querySelector("input") ?? held()).click();
    },
  };
}
