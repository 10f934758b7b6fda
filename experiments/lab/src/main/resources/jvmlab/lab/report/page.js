// The JDK switch, the menus of the figures and the filter of the claims.
(() => {
  "use strict";
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const jdkSwitch = document.getElementById("_jdk");
  const chosenJdk = () => jdkSwitch.querySelector(":checked")?.value ?? "";

  /** Those on the chosen JDK or, so that no result seems to be missing, all if it has none. */
  function onChosenJdk(items, jdksOf) {
    const matching = items.filter((item) => jdksOf(item).includes(chosenJdk()));
    return matching.length > 0 ? matching : items;
  }

  // Charts are drawn one at a time, nearest first, so that a page with a hundred answers at once.
  const waiting = new Map();
  function drawNext() {
    const distance = (box) => Math.abs(box.getBoundingClientRect().top);
    const [box] = [...waiting.keys()].sort((one, other) => distance(one) - distance(other));
    if (box) {
      const option = waiting.get(box);
      waiting.delete(box);
      echarts.init(box, null, { renderer: "svg" }).setOption(option);
      setTimeout(drawNext);
    }
    document.body.setAttribute("aria-busy", waiting.size > 0);
  }

  function figure(root) {
    const views = JSON.parse(root.querySelector("script").textContent);
    const menu = element("select");
    menu.setAttribute("aria-label", "What the figure shows");
    const area = element("div");
    root.append(menu, area);

    function show() {
      const onJdk = onChosenJdk(views, (view) => [String(view.jdk)]);
      const choices = [...new Set(onJdk.map((view) => view.choice))];
      const choice = choices.includes(menu.value) ? menu.value : choices[0];
      menu.replaceChildren(...choices.map((text) => new Option(text, text, false, text === choice)));
      menu.hidden = choice === "";
      all(".chart", area).forEach((box) => waiting.delete(box) || echarts.dispose(box));
      area.replaceChildren();
      for (const view of onJdk.filter((view) => view.choice === choice)) {
        const place = area.appendChild(element("div", "view"));
        if (view.jdk !== null) place.append(element("h4", "", `JDK ${view.jdk}`));
        DRAWINGS[view.drawing.kind](view.drawing, place, (height, option) => {
          const box = place.appendChild(element("div", "chart"));
          box.style.height = `${height}px`;
          waiting.set(box, option);
        });
        if (view.note) place.append(element("p", "note", view.note));
      }
    }
    menu.addEventListener("change", () => {
      show();
      drawNext();
    });
    return { show, jdks: views.map((view) => view.jdk).filter((jdk) => jdk !== null) };
  }

  function showRows(table) {
    const rows = all("tr[data-jdk]", table);
    const shown = new Set(onChosenJdk(rows, (row) => row.dataset.jdk.split(" ")));
    rows.forEach((row) => (row.hidden = !shown.has(row)));
    table.querySelector(".shown").textContent = shown.size < rows.length ? ` (${shown.size} on JDK ${chosenJdk()})` : "";
  }

  const figures = all("figure").map(figure);
  function showAll() {
    // The browser cannot keep its place by a chart that is replaced.
    const anchor = all("section").find((section) => section.getBoundingClientRect().bottom > innerHeight / 3);
    const top = scrollY > 0 ? anchor?.getBoundingClientRect().top : undefined;
    figures.forEach((one) => one.show());
    all(".table").forEach(showRows);
    if (top !== undefined) scrollBy(0, anchor.getBoundingClientRect().top - top);
    drawNext();
  }

  function filterClaims(grid) {
    const value = (name) => grid.querySelector(`[name=${name}]`).value;
    const words = value("words").toLowerCase().split(/\s+/);
    for (const topic of all(".topic", grid)) {
      for (const claim of all(".claim", topic)) {
        const text = claim.textContent.toLowerCase();
        claim.hidden = !(
          ["", topic.dataset.topic].includes(value("topic")) &&
          ["", ...claim.dataset.tags.split(" ")].includes(value("tag")) &&
          words.every((word) => text.includes(word))
        );
      }
      topic.hidden = !topic.querySelector(".claim:not([hidden])");
    }
    grid.querySelector("output").value = `${all(".claim:not([hidden])", grid).length} of ${all(".claim", grid).length}`;
  }

  for (const grid of all("#_claims")) {
    ["input", "change"].forEach((event) => grid.addEventListener(event, () => filterClaims(grid)));
    filterClaims(grid);
  }

  // index.html?only=delegation shows one chapter, for a picture or a print.
  const only = document.getElementById(new URLSearchParams(location.search).get("only"));
  if (only) all("article, .findings").forEach((part) => (part.hidden = part !== only));

  jdkSwitch.hidden = new Set(figures.flatMap((one) => one.jdks)).size < 2;
  jdkSwitch.addEventListener("change", showAll);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", showAll);
  let width = innerWidth;
  addEventListener("resize", () => {
    // A phone also resizes when its address bar slides away.
    if (width !== innerWidth) showAll();
    width = innerWidth;
  });
  showAll();
})();
