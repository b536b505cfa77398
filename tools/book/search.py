"""Let Sphinx's search find any Chinese phrase, with no dictionary of words."""

import re

from sphinx.search.en import SearchEnglish

HAN = "\u4e00-\u9fff"


class SearchChinese(SearchEnglish):
    """Index for Sphinx's script, which does not split a Chinese query into words.

    It looks up a query of one or two characters as it is. It seeks a longer one
    inside every term, but only if no term equals it: hence the full stop.
    """

    lang = "zh"

    def split(self, input: str) -> list[str]:
        terms = super().split(re.sub(f"[{HAN}]", " ", input))
        # Without spaces, so that "p值" finds "p 值".
        for run in super().split(input.replace(" ", "")):
            pieces = [*run, *(run[i : i + 2] for i in range(len(run))), f"{run}。"]
            terms += [piece for piece in pieces if re.search(f"[{HAN}]", piece)]
        return terms
