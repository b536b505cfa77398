// Small helps for a reader: what goes on past the edge, and the place in the other language.
(() => {
  const READING_LINE = 80; // pixels: just under the theme's header
  const SCROLLERS = "pre, table, div:has(> table), .text_html, mjx-container[display]";

  function markWhatGoesOn(article) {
    const mark = (box) => {
      const scrolls = getComputedStyle(box).overflowX !== "visible";
      const holder = box.matches("pre, mjx-container") ? box.parentElement : box;
      holder.classList.toggle("goes-on", scrolls && box.scrollWidth > box.clientWidth + 1);
    };
    const sizes = new ResizeObserver((entries) => {
      requestAnimationFrame(() => entries.forEach(({ target }) => mark(target)));
    });
    const watch = () => article.querySelectorAll(SCROLLERS).forEach((box) => sizes.observe(box));
    watch();
    const practice = article.querySelector(".practice"); // which is filled in later
    if (practice) new MutationObserver(watch).observe(practice, { childList: true, subtree: true });
  }

  // Each cell of prose, from its top to that of the next, measured from the reading line.
  function places(article) {
    const marks = [...article.querySelectorAll(".place")];
    const tops = marks.map((mark) => mark.getBoundingClientRect().top);
    tops.push(article.getBoundingClientRect().bottom);
    return marks.map((mark, i) => ({
      cell: mark.dataset.cell,
      top: tops[i] - READING_LINE,
      height: tops[i + 1] - tops[i] || 1,
    }));
  }

  function carryPlace(article, link) {
    const place = places(article).findLast(({ top }) => top <= 0);
    if (place) {
      const part = (-place.top / place.height).toFixed(3);
      link.search = new URLSearchParams({ cell: place.cell, part });
    } else link.search = article.querySelector(".place") ? "" : location.search;
  }

  function goToPlace(article) {
    const query = new URLSearchParams(location.search);
    const place = places(article).find(({ cell }) => cell === query.get("cell"));
    if (!place) return;
    scrollBy({ top: place.top + query.get("part") * place.height, behavior: "instant" });
    history.replaceState(null, "", location.pathname); // or a reload would come back here
  }

  addEventListener("DOMContentLoaded", () => {
    for (const link of document.querySelectorAll(".language-switch")) {
      const carry = () => carryPlace(document.querySelector("article"), link);
      for (const type of ["pointerdown", "click"]) link.addEventListener(type, carry);
    }
    // On a phone, "On this page" would stay over the place that it leads to.
    addEventListener("click", ({ target }) => {
      if (target.closest("a[href^='#']")) target.closest("dialog")?.close();
    });
  });

  addEventListener("load", async () => {
    await window.MathJax?.startup.promise;
    const article = document.querySelector("article");
    markWhatGoesOn(article);
    goToPlace(article);
  });
})();
