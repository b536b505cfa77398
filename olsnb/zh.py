"""`import olsnb.zh` turns the checker's and the explorers' words to Chinese."""

from olsnb.language import use

use("zh")
