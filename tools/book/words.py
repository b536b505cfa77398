"""What the book says around the lessons. The Chinese is in the catalogue."""

from olsnb.language import catalogue

ENGLISH = {
    "name": "English",  # each language's name for itself
    "title": "Least squares",
    "try_it": "Which line fits these points best? Move the sliders, and make the "
    "squares as small as you can. The *loss* is their mean area.",
    "about": "The line with the least loss is the *least-squares* line. This course "
    "shows how to find it, and what it can tell you. Here you can read the lessons "
    "and move their sliders, with nothing installed. To run and change their code, "
    "you need the notebooks, and Jupyter with the package olsnb.",
    "lessons": "The lessons",
    "routes": "Routes",
    "choose_route": "Take the core first. Then choose one of the other routes.",
    "core": "The core",
    "on_this_page": "On this page",
    "search": "Search",
    "found": "Sections found: {}",
    "not_found": "Nothing was found. Try fewer words, or another name for it.",
    "picture": "A picture made by the code above.",
    "still": "A still of an explorer.",
    "not_recorded": "The sliders of this one cannot move on this page.",
    "recorded": "Here the sliders stop only at recorded values.",
    "no_dragging": "Dragging the picture needs Python: use the sliders.",
    "stacked": "On a phone, the left panel is at the top.",
    "few_samples": "There are {} samples, and then they repeat.",
    "comma": ", ",
    "left_out": "These buttons need Python: {}.",
    "run": "For the full explorer, use Jupyter to run",
    "cannot_run": "Running code needs Jupyter. This page shows only saved results.",
    "no_widget": "The sliders or other live output of this cell need Jupyter.",
    "your_answer": "Your answer",
    "goes_on": "There is more at the side: scroll sideways →",
    "stop": ".",
    "print": "Print",
    "with": "with",
    "code": "code",
    "explanation": "explanations",
    "hint": "hints",
    "solution": "solutions",
}
CHINESE = {key: catalogue("zh").gettext(text) for key, text in ENGLISH.items()}
# `locale` is Sphinx's code. Chinese has no space between sentences.
WORDS = {
    "en": ENGLISH | {"locale": "en", "space": " "},
    "zh": CHINESE | {"locale": "zh_CN", "space": ""},
}
