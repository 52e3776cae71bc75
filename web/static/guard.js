// Speaks up where boot.js cannot: in a browser too old for the game, or if boot.js is missing.
// The build writes it into the page. It is ES5, so that any browser can read it.
(function () {
  function byId(id) {
    return document.getElementById(id);
  }

  function isSupported() {
    try {
      return Boolean(
        WebAssembly.compileStreaming && WebAssembly.Tag && DecompressionStream &&
        CSS.supports("container-type", "size") &&
        CSS.supports("color", "color-mix(in srgb, red, red)")
      );
    } catch (missing) {
      return false;
    }
  }

  // The page's styles may be beyond this browser, so the words stand alone, in its own.
  function turnAway(text) {
    for (var i = 0; i < document.styleSheets.length; i++) document.styleSheets[i].disabled = true;
    text.textContent = text.getAttribute("data-unsupported");
    text.style.cssText = "max-width: 30em; margin: 2em auto; font: 1.2em/1.5 sans-serif";
    while (document.body.firstChild) document.body.removeChild(document.body.firstChild);
    document.body.appendChild(text);
  }

  function offerRetry(text) {
    text.textContent = text.getAttribute("data-unloaded").replace("{name}", "boot.js");
    byId("retry").hidden = false;
    byId("retry").onclick = function () { location.reload(); };
  }

  window.golfSupported = isSupported();
  // By "load" every stylesheet has arrived.
  addEventListener(window.golfSupported ? "DOMContentLoaded" : "load", function () {
    if (window.golfBooting) return;
    (window.golfSupported ? offerRetry : turnAway)(byId("loading-text"));
    document.documentElement.setAttribute("data-status", "error");
  });
})();
