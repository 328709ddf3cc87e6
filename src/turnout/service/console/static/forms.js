// Submits forms without leaving the page. Requests are sent one at a time, in the order of the user's actions.
const NAVIGATION_DELAY_MS = 2000;
const pendingRequests = new Set();
let lastRequest = Promise.resolve();

// `callbacks` may have `shouldSend`, `onSuccess` and `onFailure`. A repeat of the last pending request is ignored.
function enqueueRequest(url, fields, callbacks = {}) {
  const body = new URLSearchParams(fields);
  const key = `${url}?${body}`;
  if ([...pendingRequests].at(-1)?.key === key) return;
  const entry = { key };
  pendingRequests.add(entry);
  document.body.classList.add("sending");
  lastRequest = lastRequest.then(async () => {
    try {
      if (callbacks.shouldSend?.() === false) return;
      const response = await fetchText(url, { method: "POST", body });
      callbacks.onSuccess?.();
      if (response.text) renderResponse(response);
    } catch (error) {
      showNotice("error", error, "Turnout cannot be reached, so that was not confirmed. Try again.");
      callbacks.onFailure?.();
    } finally {
      pendingRequests.delete(entry);
      document.body.classList.toggle("sending", pendingRequests.size > 0);
    }
  });
}

function renderResponse({ url, text }) {
  const hadComposer = document.querySelector("textarea");
  if (url !== location.href) history.replaceState(null, "", url);
  renderPage(text);
  if (!hadComposer) document.querySelector("textarea")?.focus();
  document.getElementById("scroller")?.scrollTo(0, 0);
}

// The focus moves at once, so that the next key applies to the next turn while this one is being saved.
function submitLabel(form, button, fields) {
  const card = form.closest("[data-item]");
  const status = card.querySelector(".saved");
  const route = fields.get("route");
  status.textContent = "Saving…";
  (card.nextElementSibling?.closest("[data-item]") ?? card).focus();
  enqueueRequest(form.action, fields, {
    onSuccess() {
      for (const choice of card.querySelectorAll("[aria-pressed]")) choice.ariaPressed = choice === button;
      status.textContent = `Saved as ${route === "out_of_scope" ? "no route" : route}`;
      card.classList.add("labelled");
    },
    onFailure: () => (status.textContent = "Not saved"),
  });
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.action.endsWith("/sign-out")) sessionStorage.clear();
  if (!form.matches("[data-async], [data-label]")) return;
  event.preventDefault();
  if (form.dataset.confirm && !confirm(form.dataset.confirm)) return;
  showNotice("error", null);
  const fields = new FormData(form, event.submitter);
  if (form.matches("[data-label]")) submitLabel(form, event.submitter, fields);
  else if (form.matches(".composer")) submitDraft(form);
  else enqueueRequest(form.action, fields);
});

document.addEventListener("click", (event) => {
  const { target } = event;
  if (target.closest("#error")) showNotice("error", null);
  // The second click of a double click may land on a button that the first one's response rendered.
  if (event.detail > 1 && target.closest("[data-async] button")) event.preventDefault();
  // Navigation would abort the pending requests. A single one is already sent, so that wait is limited.
  const link = target.closest("a[href]");
  if (link && pendingRequests.size && !(event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    const { href } = link;
    const timeout = new Promise((resolve) => setTimeout(resolve, NAVIGATION_DELAY_MS));
    Promise.race(pendingRequests.size > 1 ? [lastRequest] : [lastRequest, timeout]).then(() => location.assign(href));
  }
});
