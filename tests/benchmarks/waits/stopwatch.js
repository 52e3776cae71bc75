// Times the page's response to the next tap, key or file. It runs before the page's own scripts.
(() => {
  const { port1, port2 } = new MessageChannel();
  const waiting = [];
  port1.onmessage = () => waiting.shift()(performance.now());
  // A message arrives once the task in hand has ended.
  const turn = () => new Promise((resolve) => port2.postMessage(waiting.push(resolve)));
  // This goes ahead of any work that the page has put off until after the frame.
  const paint = () => new Promise(requestAnimationFrame)
    .then(() => scheduler.postTask(() => performance.now(), { priority: "user-blocking" }));

  // The page goes on with long work by posting itself a message, so it is busy while one is due.
  let due = 0;
  window.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      const post = this.port2.postMessage.bind(this.port2);
      this.port2.postMessage = (message) => { due++; post(message); };
      this.port1.addEventListener("message", () => due--);
    }
  };
  window.idle = async () => { do await turn(); while (due); };

  // Reading a file posts no message, so `until` can give words that the dialog must also show.
  async function watch(began, until, answer) {
    let painted, last = began, pause = 0;
    const changes = new MutationObserver(() => answer((painted = paint()).then((at) => at - began)));
    changes.observe(document, { subtree: true, childList: true, attributes: true });
    do {
      const now = await turn();
      [pause, last] = [Math.max(pause, now - last), now];
    } while (due || !RegExp(until).test(document.getElementById("dialog-note").textContent));
    changes.disconnect();
    const complete = Math.max(last, await (painted ?? paint())) - began;
    answer(complete);
    return { complete, pause };
  }

  window.startWatch = (type, until) => {
    const { promise, resolve } = Promise.withResolvers();
    const event = new Promise((heard) => addEventListener(type, heard, { capture: true, once: true }));
    window.answered = promise;
    window.completed = event.then(({ timeStamp }) => watch(timeStamp, until, resolve));
  };
})();
