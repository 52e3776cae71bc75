// The demo host page: what a site needs to talk to an embedded game.
const game = document.getElementById("game");
const snippet = document.getElementById("snippet");

function log(direction, message) {
  const item = { className: direction, textContent: JSON.stringify(message, null, 1) };
  document.getElementById("messages").prepend(Object.assign(document.createElement("li"), item));
}

addEventListener("message", ({ source, data }) => {
  if (source === game.contentWindow) log("received", data);
});

for (const button of document.querySelectorAll("#commands button")) {
  button.onclick = () => {
    const command = JSON.parse(button.value);
    log("sent", command);
    game.contentWindow.postMessage(command, "*");
  };
}

// The page is named in full, because some hosts refuse the bare folder.
const address = new URL("index.html?embed=1", location);
snippet.value =
  `<iframe src="${address}" title="Golf solitaire" width="640" height="520"></iframe>`;
snippet.onfocus = () => snippet.select();
