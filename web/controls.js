/** @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(id: string) => HTMLInputElement} */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @type {(text: string, isRefusal?: boolean) => void} */
export function say(text, isRefusal = false) {
  byId("caption").textContent = text;
  byId("caption").classList.toggle("refused", isRefusal);
}

/** @type {(id: string, signal: AbortSignal, action: () => void) => void} */
export const onClick = (id, signal, action) =>
  byId(id).addEventListener("click", action, { signal });

/**
 * Runs the action for a key, unless the control that has the focus needs that key itself.
 * @type {(signal: AbortSignal, actions: Record<string, () => void>) => void}
 */
export function onKeys(signal, actions) {
  /** @param {KeyboardEvent} event */
  const listen = (event) => {
    const { key, target } = event;
    const isPress = key === " " || key === "Enter";
    if (target instanceof HTMLSelectElement || (target instanceof HTMLButtonElement && isPress))
      return;
    if (target instanceof HTMLInputElement && (target.type !== "range" || !isPress)) return;
    if (event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(actions, key)) return;
    event.preventDefault();
    actions[key]();
  };
  document.addEventListener("keydown", listen, { signal });
}
