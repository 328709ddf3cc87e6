// Polls the page and morphs the DOM, which preserves focus, scroll positions, selections and drafts.
const HIDDEN_TAB_SECONDS = 15;
const TIMEOUT_SECONDS = 15;
const HOVER_PAUSE_SECONDS = 1;
let renderCount = 0;
let lastHoverTime = -Infinity;

class ResponseError extends Error {
  constructor(text, status) {
    super(text);
    this.status = status;
  }
}

async function fetchText(url, options) {
  const signal = AbortSignal.timeout(1000 * TIMEOUT_SECONDS);
  const response = await fetch(url, { ...options, signal, headers: { "X-Console-Script": "1" } });
  const text = await response.text();
  if (response.ok) return { text, url: response.url };
  const isConsoleError = response.headers.get("Content-Type")?.startsWith("text/plain");
  const fallback = response.status === 413 ? "That is too long to send." : `The server answered ${response.status}.`;
  throw new ResponseError(isConsoleError ? text : fallback, response.status);
}

function showNotice(id, error, networkErrorText) {
  const notice = document.getElementById(id);
  const text = !error ? "" : error instanceof ResponseError ? error.message : networkErrorText;
  notice.hidden = !text;
  if (notice.firstChild?.textContent === text) return;
  notice.textContent = text;
  if (error?.status === 401) {
    notice.append(" ", Object.assign(document.createElement("a"), { href: location.href.split("#")[0], text: "Sign in" }));
  }
}

// Idiomorph matches elements by id, and keeps focus and scroll positions.
const MORPH_OPTIONS = {
  // An element with `data-preserve` holds the user's input, which the server does not know.
  callbacks: { beforeNodeMorphed: (current) => !current.hasAttribute?.("data-preserve") },
};

function renderPage(html) {
  const newDocument = new DOMParser().parseFromString(html, "text/html");
  const focused = document.activeElement;
  renderCount += 1;
  document.title = newDocument.title;
  Idiomorph.morph(document.getElementById("frame"), newDocument.getElementById("frame"), MORPH_OPTIONS);
  if (focused.isConnected) focused.focus({ preventScroll: true });
  document.dispatchEvent(new Event("updated"));
}

async function pollPage(seconds) {
  for (;;) {
    await new Promise((resolve) => {
      const timer = setTimeout(resolve, 1000 * (document.hidden ? HIDDEN_TAB_SECONDS : seconds));
      document.onvisibilitychange = () => document.hidden || resolve(clearTimeout(timer));
    });
    const startCount = renderCount;
    try {
      const { text } = await fetchText(location.href);
      const isOutdated = startCount !== renderCount; // a form has shown a newer page meanwhile
      const isHovering = performance.now() - lastHoverTime < 1000 * HOVER_PAUSE_SECONDS;
      if (!isOutdated && !isHovering) renderPage(text);
      showNotice("stale", null);
    } catch (error) {
      // An erased conversation must not stay on the screen.
      if (error.status === 404) return location.reload();
      showNotice("stale", error, "Turnout cannot be reached, so this page is out of date. Trying again.");
    }
  }
}

// Rows must not move from under a pointer that is about to click one.
document.addEventListener("pointermove", ({ target, timeStamp }) => {
  if (target.closest("[data-item]")) lastHoverTime = timeStamp;
});

const refreshSeconds = Number(document.getElementById("frame")?.dataset.refreshSeconds);
if (refreshSeconds) pollPage(refreshSeconds);
