// The lobby before Python: its language and theme, the progress bar, early clicks and trouble.
const html = document.documentElement;
const SITE = new URL(".", location.href);
const progressBox = document.getElementById("boot-progress");
const troubleBox = document.getElementById("boot-trouble");

const isReady = () => html.dataset.state === "ready";

function storedSettings() {
  try {
    return JSON.parse(localStorage.getItem(`picaillos:${SITE.pathname}:settings`)) || {};
  } catch {
    return {}; // Storage is forbidden or damaged: Python will say so.
  }
}

function dressLobby() {
  const { lang, theme } = storedSettings();
  const spoken = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  const wishes = [new URLSearchParams(location.search).get("lang"), lang, ...spoken];
  html.lang = wishes.find((wish) => wish === "fr" || wish === "en") || "en";
  if (theme === "light" || theme === "dark") html.dataset.theme = theme;
  for (const element of document.querySelectorAll("[data-fr]")) {
    if (html.lang === "fr") element.textContent = element.dataset.fr;
    delete element.dataset.fr;
  }
}

// Python finds the wish in <html data-wanted> when it starts.
function hearEarlyClick(event) {
  const button = event.target.closest("[data-start]");
  if (!button || html.dataset.state !== "loading") return;
  html.dataset.wanted = button.dataset.start;
  showStep("wanted");
}

function showStep(step) {
  const text = WORDS[html.lang][html.dataset.wanted ? "wanted" : step];
  const label = progressBox.querySelector("span");
  if (label.textContent !== text) label.textContent = text;
}

function showProgress(share, step) {
  progressBox.hidden = false;
  progressBox.querySelector("progress").value = share;
  showStep(step);
}

function showTrouble(kind, cause = "") {
  html.dataset.state = "failed";
  troubleBox.dataset.trouble = kind;
  troubleBox.hidden = false;
  troubleBox.querySelector("p").textContent = WORDS[html.lang][kind];
  troubleBox.querySelector("pre").textContent = cause;
  troubleBox.querySelector("details").hidden = !cause;
  troubleBox.querySelector("button").hidden = kind === "fromDisk";
  troubleBox.scrollIntoView();
}

function hideTrouble() {
  if (!isReady()) html.dataset.state = "loading";
  troubleBox.hidden = true;
  delete troubleBox.dataset.trouble;
}
