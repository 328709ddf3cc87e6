// Runs before the first paint, so that a chosen theme does not flash the other one.
document.documentElement.dataset.theme = localStorage.getItem("turnout-theme") ?? "";

document.addEventListener("click", (event) => {
  if (!event.target.closest("[data-theme-switch]")) return;
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const requested = (dataset.theme || system) === "dark" ? "light" : "dark";
  dataset.theme = requested === system ? "" : requested;
  localStorage.setItem("turnout-theme", dataset.theme);
});
