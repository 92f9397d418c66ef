// Keeping a draft in the browser, and handing its text over.
(() => {
  "use strict";
  const fieldpost = (window.fieldpost ??= {});
  const LONGEST_LINK = 1900; // some mail programs cut a longer one short

  // From disk every folder shares one store, so there a draft is kept for the tab alone.
  const store = () => (location.protocol === "file:" ? sessionStorage : localStorage);

  fieldpost.Post = class {
    constructor(draft, { draft: name, to }, say) {
      Object.assign(this, { draft, to, say, slot: `fieldpost-draft/${name}` });
    }

    recall() {
      try {
        const kept = JSON.parse(store().getItem(this.slot));
        if (!kept) return;
        const lost = this.draft.recall(kept);
        this.say(`Your draft is as you left it${lost ? `, less ${lost} of its orders that can no longer be given` : ""}.`);
      } catch {
        this.draft.all.forEach((decision) => decision.reset());
      }
    }

    keep() {
      try {
        const { memory } = this.draft;
        if (memory.part || Object.keys(memory.decisions).length) store().setItem(this.slot, JSON.stringify(memory));
        else store().removeItem(this.slot);
        this.say("Nothing is sent until you copy, download or e-mail it to the umpire.");
      } catch {
        this.say("This browser will not keep a draft, so send it before you leave the page.");
      }
    }

    get subject() {
      return this.draft.command.heading.replace(/^#\s*/, "");
    }

    get link() {
      const encoded = (text) => encodeURIComponent(text.replaceAll("\n", "\r\n"));
      return `mailto:${encoded(this.to).replaceAll("%40", "@")}?subject=${encoded(this.subject)}&body=${encoded(this.draft.text)}`;
    }

    async copy(shown) {
      try {
        await navigator.clipboard.writeText(this.draft.text);
        this.say(`Copied. Paste it into a message to the umpire${this.to && ` at ${this.to}`}.`);
      } catch {
        getSelection().selectAllChildren(shown);
        this.say("It is selected: copy it from the menu.");
      }
    }

    download() {
      const href = `data:text/plain;charset=utf-8,${encodeURIComponent(this.draft.text)}`;
      const name = (this.subject.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["orders"]).join("-");
      fieldpost.element("a", { href, download: `${name}.txt` }).click();
      this.say("Saved. Send the file to the umpire.");
    }

    mail() {
      const cut = this.link.length > LONGEST_LINK ? ` See that the message ends with “${this.draft.lines.at(-1)}”: some programs cut a long one short.` : "";
      this.say(`Your mail program should open. If it does not, use Copy.${cut}`);
    }
  };
})();
