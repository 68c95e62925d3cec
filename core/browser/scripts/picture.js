// Draws labelled boxes over nodes of the last snapshot, for a picture.

/** Gives the part of the viewport that shows them, as `x y width height`. @type {(boxes: [string, number[]][]) => string} */
var trawlDraw = (boxes) => {
  const colours = ["#d92d20", "#1570ef", "#079455", "#7a5af8", "#dc6803", "#0e7090"];
  const sheet = document.createElement("div");
  sheet.id = "trawl-boxes";
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  /** @type {(node: Node) => DOMRect} */
  const placeOf = (node) => {
    const box = /** @type {Element} */ (node).getBoundingClientRect();
    const frame = node.ownerDocument?.defaultView?.frameElement;
    const origin = frame ? placeOf(frame) : new DOMRect();
    // A control that a widget stands in for is drawn where its wrapper is.
    if (box.width * box.height < 16 && node.parentElement) return placeOf(node.parentElement);
    return new DOMRect(box.x + origin.x, box.y + origin.y, box.width, box.height);
  };
  boxes.forEach(([label, ids], index) => {
    const places = ids.flatMap((id) => (trawlNodes[id] ? [placeOf(trawlNodes[id])] : []));
    const [x, y] = [Math.min(...places.map((one) => one.left)) - 3, Math.min(...places.map((one) => one.top)) - 3];
    const [endX, endY] = [Math.max(...places.map((one) => one.right)) + 3, Math.max(...places.map((one) => one.bottom)) + 3];
    const colour = colours[index % colours.length];
    const box = sheet.appendChild(document.createElement("div"));
    box.style.cssText = `all:initial;position:fixed;z-index:2147483647;box-sizing:border-box;border:2px solid ${colour};left:${x}px;top:${y}px;width:${endX - x}px;height:${endY - y}px`;
    const tag = box.appendChild(document.createElement("div"));
    tag.style.cssText = `all:initial;position:absolute;left:-2px;bottom:100%;padding:0 4px;white-space:nowrap;font:bold 10px/12px sans-serif;color:#fff;background:${colour}`;
    tag.textContent = label;
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, endX), Math.max(bottom, endY)];
  });
  document.documentElement.append(sheet);
  const [x, y] = [Math.max(left - 220, 0), Math.max(top - 110, 0)];
  return [x, y, right + 160 - x, bottom + 80 - y].map(Math.round).join(" ");
};

Object.assign(globalThis, { trawlDraw });
