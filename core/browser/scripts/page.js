// Takes snapshots, fills and clicks, in a world that the page's scripts cannot reach. It decides nothing.

/** The nodes of the last snapshot, by the ids that trawl knows them by. @type {Node[]} */
var trawlNodes = globalThis.trawlNodes ?? [];
/** Those of the last peek. @type {Node[]} */
var trawlPeeked = globalThis.trawlPeeked ?? [];

/** What is drawn in the place of an element's children. @type {(element: Element) => Iterable<Node>} */
var drawnChildren = (element) => {
  if (element.localName === "iframe" || element.localName === "frame") {
    const root = /** @type {HTMLIFrameElement} */ (element).contentDocument?.documentElement;
    return root ? [root] : [];
  }
  if (element.localName === "slot") {
    const assigned = /** @type {HTMLSlotElement} */ (element).assignedNodes?.() ?? [];
    if (assigned.length > 0) return assigned;
  }
  // With scripts on, these hold markup as text.
  if (element.localName === "noscript") return [];
  if (element.localName === "textarea") return [new Text(/** @type {HTMLTextAreaElement} */ (element).value)];
  return (element.shadowRoot ?? element).childNodes;
};

/** An element's attributes, changed to show its live state. @type {(element: Element) => string[]} */
var liveAttributes = (element) => {
  const attributes = new Map(Array.from(element.attributes, ({ name, value }) => [name, value]));
  /** @type {(name: string, on: boolean) => unknown} */
  const flag = (name, on) => (on ? attributes.set(name, "") : attributes.delete(name));
  if (element.localName === "option") flag("selected", /** @type {HTMLOptionElement} */ (element).selected);
  if (element.localName === "input") {
    const input = /** @type {HTMLInputElement} */ (element);
    flag("checked", input.checked);
    if (input.value) attributes.set("value", input.value);
    else if (attributes.has("value")) attributes.set("value", "");
  }
  // A frame has an address and an encoding of its own.
  const owner = element.ownerDocument;
  if (owner !== document) {
    if (element.localName === "base") attributes.delete("href");
    if (element.localName === "form") {
      if (!attributes.get("action")) attributes.set("action", owner.URL);
      if (!attributes.has("accept-charset")) attributes.set("accept-charset", owner.characterSet);
    }
    for (const name of ["href", "src", "action", "formaction"]) {
      const link = attributes.get(name);
      if (link === undefined || element.localName === "base") continue;
      const anchor = owner.createElement("a");
      anchor.href = link;
      attributes.set(name, anchor.href);
    }
  }
  return Array.from(attributes).flat();
};

/** The page as JSON; core/browser/snapshot.h has the format. @type {(mostNodes: number, deepest: number, peeks: boolean) => string} */
var trawlSnapshot = (mostNodes, deepest, peeks) => {
  /** @type {Node[]} */
  const nodes = [];
  if (peeks) trawlPeeked = nodes;
  else trawlNodes = nodes;
  /** @type {unknown[][]} */
  const rows = [];
  const range = new Range();
  /** @type {(node: Node, depth: number, left: number, top: number, undrawn: boolean, unseen: boolean, clipped: boolean) => void} */
  const visit = (node, depth, left, top, undrawn, unseen, clipped) => {
    const isText = node.nodeType === Node.TEXT_NODE;
    // One node past a limit is enough for trawl to refuse the page.
    if ((!isText && node.nodeType !== Node.ELEMENT_NODE) || rows.length > mostNodes || depth > deepest + 1) return;
    const element = /** @type {Element} */ (node);
    if (!isText && !undrawn) {
      const style = getComputedStyle(element);
      undrawn = style.display === "none";
      const isClipped = style.overflowY === "hidden" && element.clientHeight === 0 && style.display !== "inline";
      const isClear = style.opacity === "0" && element.matches("input[tabindex='-1']");
      unseen = style.visibility !== "visible" || isClear;
      // What is positioned may escape the box that would clip it.
      clipped = (clipped && style.position !== "fixed") || (isClipped && depth > 1);
    }
    let box = new DOMRect();
    if (!undrawn && !isText) {
      box = element.getBoundingClientRect();
    } else if (!undrawn && node.nodeValue?.trim()) {
      range.selectNodeContents(node);
      box = range.getBoundingClientRect();
    }
    const place = [left + box.x, top + box.y, box.width, box.height].map(Math.round);
    nodes.push(node);
    rows.push([depth, undrawn || unseen || clipped, ...place, ...(isText ? [node.nodeValue] : [element.localName, liveAttributes(element)])]);
    if (isText) return;
    const isFrame = element.localName === "iframe" || element.localName === "frame";
    for (const child of drawnChildren(element)) {
      visit(child, depth + 1, isFrame ? place[0] : left, isFrame ? place[1] : top, undrawn, unseen, clipped);
    }
  };
  if (document.documentElement) visit(document.documentElement, 0, scrollX, scrollY, false, false, false);

  const forms = new Map(nodes.flatMap((node, id) => (node.nodeName === "FORM" ? [[node, id]] : [])));
  const owners = nodes.flatMap((node, id) => {
    const form = /** @type {HTMLInputElement} */ (node).form;
    return form && forms.has(form) ? [[id, forms.get(form)]] : [];
  });
  // JSON.stringify escapes half a surrogate pair, and no UTF-8 can hold one.
  return JSON.stringify({ url: location.href, encoding: document.characterSet, nodes: rows, owners }).replace(
    /\\(?:ud[89a-f][0-9a-f]{2}|\\)/g,
    (escape) => (escape.length === 2 ? escape : "\ufffd"),
  );
};

/** @type {(target: EventTarget, types: string[]) => void} */
var sendMouse = (target, types) => {
  const how = { bubbles: true, cancelable: true, composed: true, view: window, pointerType: "mouse", isPrimary: true };
  for (const type of types) target.dispatchEvent(new (type.startsWith("pointer") ? PointerEvent : MouseEvent)(type, how));
};

/** @type {(target: EventTarget, key: string, keyCode: number) => void} */
var sendKey = (target, key, keyCode) => {
  const how = { bubbles: true, cancelable: true, composed: true, key, code: key, keyCode, charCode: keyCode };
  for (const type of ["keydown", "keypress", "keyup"]) target.dispatchEvent(new KeyboardEvent(type, how));
};

/** @type {(node?: Node) => string} */
var trawlClick = (node) => {
  if (!node?.isConnected) return "";
  sendMouse(node, ["pointerdown", "mousedown"]);
  /** @type {HTMLElement} */ (node).focus?.({ preventScroll: true });
  sendMouse(node, ["pointerup", "mouseup", "click"]);
  return "done";
};

/** @type {(id: number) => string} */
var trawlDismiss = (id) => {
  sendKey(document.activeElement ?? document, "Escape", 27);
  /** @type {HTMLElement | undefined} */ (trawlNodes[id])?.blur?.();
  sendMouse(document.documentElement, ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]);
  return "done";
};

/** Sets a control as a person would. @type {(id: number, value: string, checked: boolean) => string} */
var trawlFill = (id, value, checked) => {
  const control = /** @type {HTMLInputElement | undefined} */ (trawlNodes[id]);
  if (!control?.isConnected) return "";
  if (control.hasAttribute("aria-checked") && control.localName !== "input") {
    if ((control.getAttribute("aria-checked") === "true") !== checked && (checked || control.getAttribute("role") !== "radio")) trawlClick(control);
    return "done";
  }
  if (control.type === "checkbox" || control.type === "radio") {
    if (control.checked !== checked && (checked || control.type === "checkbox")) control.click();
    return "done";
  }
  control.focus();
  if (control.isContentEditable) control.textContent = value;
  else control.value = value;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  control.blur();
  return "done";
};

/** Clicks a button, or submits a form or a text box that has none. @type {(id: number) => string} */
var trawlPress = (id) => {
  const element = /** @type {HTMLElement | undefined} */ (trawlNodes[id]);
  if (!element?.isConnected) return "";
  // There is one page, so nothing may open another.
  const form = element.nodeName === "FORM" ? element : /** @type {HTMLInputElement} */ (element).form;
  for (const opener of [element, form]) {
    if (opener?.getAttribute("target") === "_blank") opener.setAttribute("target", "_self");
  }
  if (element === form) HTMLFormElement.prototype.requestSubmit.call(form);
  else if (element.matches("input:not([type=submit], [type=image], [type=button])")) sendKey(element, "Enter", 13);
  else element.click();
  return "done";
};

/** A list that draws only what is in sight loses no row, as each step overlaps the last. @type {(id: number) => string} */
var trawlScroll = (id) => {
  for (let box = trawlNodes[id]?.parentElement; box; box = box.parentElement) {
    const before = box.scrollTop;
    box.scrollBy({ top: Math.min(box.clientHeight, innerHeight) * 0.9, behavior: /** @type {ScrollBehavior} */ ("instant") });
    if (box.scrollTop !== before) return "done";
  }
  return "";
};

Object.assign(globalThis, { trawlSnapshot, trawlScroll, trawlFill, trawlPress, trawlClick, trawlDismiss, trawlPeeked });
