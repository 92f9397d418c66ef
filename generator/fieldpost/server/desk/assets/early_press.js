// A page is drawn before its other scripts have come. A button that is pressed then waits for them.
(() => {
  const loading = new AbortController();
  let pressed = null;
  document.addEventListener("submit", (event) => (event.preventDefault(), (pressed = event)), { signal: loading.signal });
  document.addEventListener("DOMContentLoaded", () => {
    loading.abort();
    pressed?.target.requestSubmit(pressed.submitter);
  });
})();
