// Handing a text over to the umpire, and who it is that writes.
(() => {
  "use strict";
  const fieldpost = (window.fieldpost ??= {});
  const { element } = fieldpost;
  const LONGEST_LINK = 1900; // some mail programs cut a longer one short

  fieldpost.readerOf = () => ({ part: null, parts: null, sends: true, offers: [] });

  fieldpost.Post = class {
    constructor(box, { text, ready }) {
      Object.assign(this, { text, to: box.dataset.to });
      const way = (tag, words, action, more = {}) => {
        const onclick = (event) => (ready() ? action() : event.preventDefault());
        return element(tag, { className: "fp-button", onclick, ...more }, words);
      };
      this.ways = [
        way("button", "Copy", () => this.copy(), { type: "button", className: "fp-button fp-button--main" }),
        way("button", "Download", () => this.download(), { type: "button" }),
        way("a", "E-mail", () => this.mail()),
      ];
      this.status = element("p", { className: "fc-help", role: "status" });
      box.replaceChildren(element("p", { className: "fp-actions" }, ...this.ways), this.status);
    }

    changed(canSend) {
      for (const way of this.ways) way.ariaDisabled = !canSend;
      this.ways.at(-1).href = this.link;
      this.say("Nothing is sent until you copy, download or e-mail it to the umpire.");
    }

    say(words) {
      this.status.textContent = words;
    }

    get subject() {
      return this.text().split("\n")[0].replace(/^#\s*/, "");
    }

    get link() {
      const encoded = (text) => encodeURIComponent(text.replaceAll("\n", "\r\n"));
      return `mailto:${encoded(this.to).replaceAll("%40", "@")}?subject=${encoded(this.subject)}&body=${encoded(this.text())}`;
    }

    async copy() {
      try {
        await navigator.clipboard.writeText(this.text());
        this.say(`Copied. Paste it into a message to the umpire${this.to && ` at ${this.to}`}.`);
      } catch {
        const shown = element("pre", { className: "fc-text" }, this.text());
        this.status.replaceChildren("It is selected: copy it from the menu.", shown);
        getSelection().selectAllChildren(shown);
      }
    }

    download() {
      const href = `data:text/plain;charset=utf-8,${encodeURIComponent(this.text())}`;
      const name = (this.subject.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["orders"]).join("-");
      element("a", { href, download: `${name}.txt` }).click();
      this.say("Saved. Send the file to the umpire.");
    }

    mail() {
      const last = this.text().trimEnd().split("\n").at(-1);
      const cut = this.link.length > LONGEST_LINK ? ` See that the message ends with “${last}”: some programs cut a long one short.` : "";
      this.say(`Your mail program should open. If it does not, use Copy.${cut}`);
    }
  };
})();
