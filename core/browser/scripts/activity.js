// Runs before a page's own scripts, and lets trawl ask whether the page has come to rest.
(() => {
  // A longer timer is a clock or a carousel, not a step in building the page.
  const longestStep = 1500;
  const now = performance.now.bind(performance);
  let lastChange = now();
  /** @type {Set<number | undefined>} */
  const pendingSteps = new Set();

  new MutationObserver(() => {
    lastChange = now();
  }).observe(document, { subtree: true, childList: true, characterData: true });

  const set = window.setTimeout.bind(window);
  const clear = window.clearTimeout.bind(window);
  /** @type {(handler: TimerHandler, delay?: number, ...rest: unknown[]) => number} */
  const setStep = (handler, delay = 0, ...rest) => {
    const timer = set(handler, delay, ...rest);
    if (delay <= longestStep) {
      pendingSteps.add(timer);
      set(() => pendingSteps.delete(timer), delay);
    }
    return timer;
  };
  /** @type {(timer?: number) => void} */
  const clearStep = (timer) => {
    pendingSteps.delete(timer);
    clear(timer);
  };
  Object.assign(window, { setTimeout: setStep, clearTimeout: clearStep });

  // The proxy sees a request only some time after the page has made it.
  let openRequests = 0;
  const closeRequest = () => {
    --openRequests;
    lastChange = now();
  };
  const { fetch } = window;
  window.fetch = (...rest) => {
    ++openRequests;
    return fetch(...rest).finally(closeRequest);
  };
  const { send } = XMLHttpRequest.prototype;
  XMLHttpRequest.prototype.send = function (/** @type {XMLHttpRequestBodyInit | null | undefined} */ body) {
    ++openRequests;
    this.addEventListener("loadend", closeRequest, { once: true });
    send.call(this, body);
  };

  // The helper's network has no route out, so the browser believes itself offline.
  Object.defineProperty(Navigator.prototype, "onLine", { get: () => true });
  // A service worker would outlive the visit.
  Reflect.deleteProperty(Navigator.prototype, "serviceWorker");

  // Gives the ready state, and the milliseconds for which nothing has happened.
  Object.defineProperty(window, "trawlActivity", {
    value: () =>
      location.protocol === "about:"
        ? ""
        : `${document.readyState} ${pendingSteps.size + openRequests > 0 ? 0 : Math.floor(now() - lastChange)}`,
  });
})();
