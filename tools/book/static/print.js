// Paper is white and cannot be unfolded. print.css drops what the reader did not tick.
addEventListener("beforeprint", () => {
  const page = document.documentElement.dataset;
  const theme = page.theme;
  const folded = document.querySelectorAll("article details:not([open])");
  page.theme = "light";
  for (const fold of folded) fold.open = true;
  const restore = () => {
    page.theme = theme;
    for (const fold of folded) fold.open = false;
  };
  addEventListener("afterprint", restore, { once: true });
});
