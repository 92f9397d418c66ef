// Saves a map, with its title and key, as a PNG.
(() => {
  "use strict";
  const fieldpost = (window.fieldpost ??= {});
  const PIXELS = [2400, 4000]; // the least and the most along the longer side
  const HEAD = 40;
  const ROW = 28;
  const TYPE = 16;
  // An image cannot see the page's style sheets, so these are written into it.
  const STYLES = (`display opacity color fill fill-opacity fill-rule stroke stroke-width stroke-opacity stroke-dasharray ` +
    `stroke-linecap stroke-linejoin paint-order font-family font-size font-style font-weight text-anchor text-rendering`).split(/\s+/);

  function styledCopy(svg) {
    const copy = svg.cloneNode(true);
    const originals = [svg, ...svg.querySelectorAll("*")];
    [copy, ...copy.querySelectorAll("*")].forEach((each, n) => {
      const style = getComputedStyle(originals[n]);
      for (const name of STYLES) each.style.setProperty(name, style.getPropertyValue(name));
      if (each.matches(".fm-shade")) each.style.transform = style.transform;
    });
    copy.querySelector(".fm-cells")?.remove();
    return copy;
  }

  function placed(svg, x, y, width, height) {
    const copy = styledCopy(svg);
    for (const [name, value] of Object.entries({ x, y, width, height })) copy.setAttribute(name, value);
    return copy;
  }

  function keyOf(figure, top, width, pen) {
    const parts = [];
    let y = top;
    for (const row of figure.querySelectorAll(".fm-key")) {
      let x = ROW;
      for (const entry of row.children) {
        const length = 54 + pen.measureText(entry.lastChild.data).width;
        if (x > ROW && x + length > width) [x, y] = [ROW, y + ROW];
        parts.push(placed(entry.firstChild, x, y, 33, 21), fieldpost.shape("text", { x: x + 38, y: y + TYPE }, entry.lastChild.data));
        x += length;
      }
      y += ROW;
    }
    return { parts, bottom: y + 10 };
  }

  // Nor can it fetch the GM's picture, so that is written into it too.
  async function embed(image) {
    const blob = await (await fetch(image.getAttribute("href"))).blob();
    const reader = new FileReader();
    await new Promise((onload, onerror) => Object.assign(reader, { onload, onerror }).readAsDataURL(blob));
    image.setAttribute("href", reader.result);
  }

  fieldpost.savePicture = async ({ figure, sheet, title, ready }) => {
    await ready;
    const { shape, element } = fieldpost;
    const canvas = element("canvas");
    const pen = canvas.getContext("2d");
    const colour = (name) => getComputedStyle(figure).getPropertyValue(name);
    const box = sheet.viewBox.baseVal;
    pen.font = `bold 24px ${colour("--fm-serif")}`;
    const width = Math.max(box.width, pen.measureText(title).width + 2 * ROW);
    const heading = shape("text", { x: ROW, y: HEAD - 6, style: `font: ${pen.font}` }, title);
    pen.font = `${TYPE}px ${colour("--fm-sans")}`;
    const { parts, bottom } = keyOf(figure, HEAD + box.height + 8, width, pen);
    const longest = Math.max(width, bottom);
    const scale = Math.min(Math.max(longest, PIXELS[0]), PIXELS[1]) / longest;
    [canvas.width, canvas.height] = [width * scale, bottom * scale];
    const picture = shape(
      "svg",
      { viewBox: `0 0 ${width} ${bottom}`, width: canvas.width, height: canvas.height, fill: colour("--fm-ink"), style: `font: ${TYPE}px ${colour("--fm-sans")}` },
      shape("rect", { width: "101%", height: "101%", fill: colour("--fm-margin") }),
      heading,
      placed(sheet, 0, HEAD, box.width, box.height),
      ...parts,
    );
    await Promise.all([...picture.querySelectorAll("image")].map(embed));
    const source = encodeURIComponent(new XMLSerializer().serializeToString(picture).replace(/[\0-\x08\v\f\x0e-\x1f]/g, ""));
    const image = element("img", { src: `data:image/svg+xml;charset=utf-8,${source}` });
    await image.decode();
    pen.drawImage(image, 0, 0);
    const href = URL.createObjectURL(await new Promise((resolve) => canvas.toBlob(resolve)));
    const name = title.toLowerCase().match(/[\p{L}\p{N}]+/gu).join("-").slice(0, 80);
    element("a", { href, download: `${name}.png` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
})();
