// Keyboard use beyond Tab and Enter.
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.isComposing || event.altKey) return;
  if (target.matches("textarea") && key === "Enter" && !event.shiftKey) {
    event.preventDefault();
    return target.form.requestSubmit();
  }
  if (key === "Escape") {
    if (document.getElementById("error")) showNotice("error", null);
    return target.blur();
  }
  if (event.ctrlKey || event.metaKey || target.matches("input, textarea, select")) return;

  const item = target.closest("[data-item]");
  if (key === "j" || key === "k") {
    const items = [...document.querySelectorAll("[data-item]")];
    items[item ? items.indexOf(item) + (key === "j" ? 1 : -1) : 0]?.focus();
  } else if (key === "/") {
    event.preventDefault();
    document.querySelector("[type=search], textarea")?.focus();
  } else if (/^[1-9]$/.test(key) && !event.repeat) {
    item?.querySelectorAll("[aria-pressed]")[key - 1]?.click();
  }
});
