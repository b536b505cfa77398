// Finds a phrase in the sections that search.py lists, and marks it on the page it leads to.
(() => {
  const AROUND = 70; // characters of an excerpt, on each side

  // "p-value", "p value" and "p值" each find their words with a hyphen, a space or neither.
  const cut = (query) =>
    query.normalize("NFKC").match(/\p{sc=Han}+|[^\s\p{Pd}\p{sc=Han}"“”]+/gu) ?? [];

  function pattern(words) {
    const literal = (word) => word.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replace("2", "[2²]");
    const last = words.at(-1);
    const start = /^[a-z]/i.test(words[0]) ? "(?<![a-z])" : "";
    const end = /^[a-z]{1,2}$/i.test(last) ? "(?![a-z])" : "";
    const plural = /[a-z]{3}[^s]s$/i.test(last) ? "?" : "";
    return new RegExp(start + words.map(literal).join("[\\s\\p{Pd}]*") + plural + end, "giu");
  }

  // The sections with the phrase or, if there are none, with each of its words.
  function find(words) {
    for (const phrases of [[words], words.map((word) => [word])]) {
      const patterns = phrases.map(pattern);
      const count = (text) => patterns.map((each) => text.match(each)?.length ?? 0);
      const has = ({ heading, text }) => count(`${heading} ${text}`).every(Boolean);
      const score = ({ heading, text }) =>
        10 * Math.min(...count(heading)) + Math.min(...count(text), 9);
      const sections = SECTIONS.filter(has).sort((a, b) => score(b) - score(a));
      const [marked] = phrases.sort((a, b) => b[0].length - a[0].length);
      if (sections.length) return { sections, marked };
    }
    return { sections: [] };
  }

  function showResult(list, { page, anchor, lesson, heading, text }, marked) {
    const make = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
    const link = make("a", lesson === heading ? lesson : `${lesson} › ${heading}`);
    link.href = `${page}?${new URLSearchParams({ find: marked.join(" ") })}#${anchor}`;
    const { 0: word = "", index = 0 } = pattern(marked).exec(text) ?? {};
    const [from, end] = [Math.max(index - AROUND, 0), index + word.length];
    const excerpt = make("p", (from ? "…" : "") + text.slice(from, index));
    excerpt.append(make("mark", word), `${text.slice(end, end + AROUND)}…`);
    list.appendChild(make("li", "")).append(link, excerpt);
  }

  function showResults(list, query) {
    const words = cut(query);
    document.querySelectorAll("input[name=q]").forEach((box) => (box.value = query));
    if (!words.length) return;
    const { sections, marked } = find(words);
    for (const section of sections) showResult(list, section, marked);
    const summary = document.querySelector(".search-summary");
    const { found, notFound } = summary.dataset;
    summary.textContent = sections.length ? found.replace("{}", sections.length) : notFound;
  }

  // A phrase may run over several nodes, as it does from a formula's "p" to "-value".
  function ranges(article, words) {
    const walker = document.createTreeWalker(article, NodeFilter.SHOW_TEXT);
    const pieces = [];
    let text = "";
    while (walker.nextNode()) {
      const node = walker.currentNode;
      if (node.parentElement.closest("style, .headerlink, .player, .choices, .still")) continue;
      pieces.push({ node, start: text.length });
      text += node.data;
    }
    const holder = (index) => pieces.findLast(({ start }) => start <= index);
    return [...text.matchAll(pattern(words))].map(({ 0: found, index }) => {
      const [first, last] = [holder(index), holder(index + found.length - 1)];
      const range = new Range();
      range.setStart(first.node, index - first.start);
      range.setEnd(last.node, index + found.length - last.start);
      return range;
    });
  }

  function markPhrase(article, words) {
    const found = ranges(article, words);
    CSS.highlights?.set("found", new Highlight(...found));
    const section = article.querySelector(":target") ?? article;
    const first = found.find((range) => range.intersectsNode(section))?.endContainer.parentElement;
    first?.closest("details")?.setAttribute("open", "");
    first?.scrollIntoView({ block: "center", behavior: "instant" });
  }

  addEventListener("load", async () => {
    const query = new URLSearchParams(location.search);
    const list = document.querySelector("#search-results");
    if (list) return showResults(list, query.get("q") ?? "");
    const words = cut(query.get("find") ?? "");
    await window.MathJax?.startup.promise;
    if (words.length) markPhrase(document.querySelector("article"), words);
  });
})();
