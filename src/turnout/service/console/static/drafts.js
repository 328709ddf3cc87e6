// The composer. Its draft and its unconfirmed messages are kept in `sessionStorage` with their message ids, so
// that after a reload or a lost response a message is neither lost nor stored twice.
const generateId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const findComposer = () => document.querySelector(".composer");
const getStorageKey = (form) => form.getAttribute("id"); // `form.id` is the field named "id"

// Returns `{ draft: { id, text }, unconfirmed: [{ id, text }] }`.
function loadState(key) {
  const state = JSON.parse(sessionStorage.getItem(key));
  return state ?? { draft: { id: generateId(), text: "" }, unconfirmed: [] };
}

function updateState(key, update) {
  const state = loadState(key);
  update(state);
  if (state.draft.text || state.unconfirmed.length) sessionStorage.setItem(key, JSON.stringify(state));
  else sessionStorage.removeItem(key);
  renderState(key, state);
}

function renderState(key, { draft, unconfirmed }) {
  const form = document.getElementById(key);
  if (!form) return;
  if (form.elements.text.value !== draft.text) form.elements.text.value = draft.text;
  form.elements.text.required = !unconfirmed.length;
  const items = unconfirmed.map(({ text, hasFailed }) => {
    const item = document.createElement("li");
    item.textContent = `${hasFailed ? "Not confirmed; Send tries again" : "Sending"}: ${text}`;
    return item;
  });
  form.querySelector(".unconfirmed").replaceChildren(...items);
}

function sendMessage(form, { id, text }) {
  const key = getStorageKey(form);
  const fields = new FormData(form);
  fields.set("id", id);
  fields.set("text", text);
  enqueueRequest(form.action, fields, {
    // After a failure, the later messages wait for the retry, which keeps their order.
    shouldSend: () => loadState(key).unconfirmed.some((message) => message.id === id && !message.hasFailed),
    onSuccess: () => updateState(key, (state) => removeMessages(state, new Set([id]))),
    onFailure: () => updateState(key, markFailed),
  });
}

function removeMessages(state, ids) {
  state.unconfirmed = state.unconfirmed.filter(({ id }) => !ids.has(id));
  if (ids.has(state.draft.id)) state.draft = { id: generateId(), text: "" };
}

function markFailed(state) {
  for (const message of state.unconfirmed) message.hasFailed = true;
  if (state.unconfirmed.length === 1 && !state.draft.text) state.draft = state.unconfirmed.pop();
}

function submitDraft(form) {
  let messages;
  updateState(getStorageKey(form), (state) => {
    messages = state.unconfirmed.filter(({ hasFailed }) => hasFailed);
    if (state.draft.text.trim()) {
      messages.push(state.draft);
      state.unconfirmed.push(state.draft);
    }
    for (const message of messages) message.hasFailed = false;
    state.draft = { id: generateId(), text: "" };
  });
  for (const message of messages) sendMessage(form, message);
}

// Drops what the transcript shows as stored, and shows a draft whose composer is gone.
function reconcileDrafts() {
  const storedIds = new Set([...document.querySelectorAll("[data-message-id]")].map((item) => item.dataset.messageId));
  const form = findComposer();
  if (form) updateState(getStorageKey(form), (state) => removeMessages(state, storedIds));
  const notice = document.querySelector("[data-unsent-for]");
  if (notice) {
    const { draft, unconfirmed } = loadState(notice.dataset.unsentFor);
    const texts = [...unconfirmed, draft].filter(({ id, text }) => text && !storedIds.has(id)).map(({ text }) => text);
    const content = texts.length ? `Your unsent text: ${texts.join("\n")}` : "";
    if (notice.textContent !== content) notice.textContent = content;
  }
}

// Changed text is a new message, and gets a new id.
function saveDraft(form) {
  updateState(getStorageKey(form), (state) => (state.draft = { id: generateId(), text: form.elements.text.value }));
}

function restoreComposer() {
  const form = findComposer();
  if (form?.elements.text.value && !loadState(getStorageKey(form)).draft.text) saveDraft(form); // typed before this script ran
  reconcileDrafts();
  const interrupted = form ? loadState(getStorageKey(form)).unconfirmed.filter(({ hasFailed }) => !hasFailed) : [];
  for (const message of interrupted) sendMessage(form, message);
}

document.addEventListener("input", ({ target }) => target.matches(".composer textarea") && saveDraft(target.form));
document.addEventListener("updated", reconcileDrafts);
restoreComposer();
