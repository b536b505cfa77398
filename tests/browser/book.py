"""Open the book's pages, and read from them."""

PHONE = {"width": 360, "height": 740}
A4 = {"width": 680, "height": 1000}  # 180 mm, within the margins


def show(page, path):
    page.goto(path.as_uri())
    page.evaluate("window.MathJax?.startup.promise")


def start_printing(page):
    page.set_viewport_size(A4)
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")


def each(page, selector, value):
    return page.eval_on_selector_all(selector, f"all => all.map(e => {value})")


def tap(page, target):
    """Click where it is: Playwright would first scroll the page to a sticky header."""
    box = target.bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
