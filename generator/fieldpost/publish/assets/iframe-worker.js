// A page on disk may start no worker, so Material's search runs in a hidden frame there.
if (location.protocol === "file:") {
  window.Worker = class extends EventTarget {
    constructor(address) {
      super();
      const frame = Object.assign(document.createElement("iframe"), { hidden: true });
      document.body.append(frame);
      this.inside = frame.contentWindow;
      this.inside.postMessage = (data) => this.dispatchEvent(new MessageEvent("message", { data }));
      const run = (src) =>
        new Promise((onload, onerror) => {
          const script = this.inside.document.createElement("script");
          this.inside.document.head.append(Object.assign(script, { src, onload, onerror }));
        });
      const own = new URL(address, location.href);
      this.inside.importScripts = async (...more) => {
        for (const next of more) await run(new URL(next, own).href);
      };
      this.started = run(own.href);
    }

    postMessage(data) {
      this.started.then(() => this.inside.dispatchEvent(new MessageEvent("message", { data })));
    }
  };
}
