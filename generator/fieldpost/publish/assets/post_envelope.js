// Seals an envelope. post/envelope.py opens it, and docs/post.md gives the format.
(() => {
  "use strict";
  const fieldpost = (window.fieldpost ??= {});
  const PREFIX = "fieldpost1.";
  const [NONCE_BYTES, TAG_BYTES] = [12, 16];
  const SIZES = [1000, 2000, 4000, 8000, 16000, 32000];
  const utf8 = (text) => new TextEncoder().encode(text);
  const hex = (bytes) => Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");

  function base32(bytes) {
    const bits = Array.from(bytes, (byte) => byte.toString(2).padStart(8, "0")).join("");
    return bits.replace(/.{5}/g, (five) => "abcdefghijklmnopqrstuvwxyz234567"[parseInt(five, 2)]);
  }

  // What post/link_keys.py derives from the key in a link.
  fieldpost.linkKeys = async (secret) => {
    const raw = Uint8Array.from(atob(secret.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
    const root = await crypto.subtle.importKey("raw", raw, "HKDF", false, ["deriveBits"]);
    const derived = (purpose) =>
      crypto.subtle.deriveBits({ name: "HKDF", hash: "SHA-256", salt: new Uint8Array(), info: utf8(`fieldpost ${purpose}`) }, root, 256);
    const [envelope, personal, name, ticket] = await Promise.all(["envelope", "personal file", "file name", "ticket"].map(derived));
    return { envelope, personal, fileName: hex(name).slice(0, 20), ticket: hex(ticket) };
  };

  fieldpost.sealEnvelope = async (envelope, key) => {
    const stream = new Blob([JSON.stringify(envelope)]).stream().pipeThrough(new CompressionStream("deflate"));
    const packed = new Uint8Array(await new Response(stream).arrayBuffer());
    const size = SIZES.find((size) => size >= NONCE_BYTES + packed.length + TAG_BYTES);
    if (!size) throw new RangeError("too long for an envelope");
    const padded = new Uint8Array(size - NONCE_BYTES - TAG_BYTES);
    padded.set(packed);
    const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
    const cipher = await crypto.subtle.importKey("raw", key, "AES-GCM", false, ["encrypt"]);
    const sealed = new Uint8Array(size);
    sealed.set(iv);
    sealed.set(new Uint8Array(await crypto.subtle.encrypt({ name: "AES-GCM", iv, additionalData: utf8(PREFIX) }, cipher, padded)), NONCE_BYTES);
    return { id: hex(await crypto.subtle.digest("SHA-256", sealed)).slice(0, 20), word: PREFIX + base32(sealed) };
  };
})();
