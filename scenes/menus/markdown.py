"""Sets Markdown as a column of images. A picture whose address is `card` is the card it names."""

from collections.abc import Callable, Iterator

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from pygame import Surface

from fonts.styles import BODY, GOLD, HEADING, STRONG, Style, Typeface
from fonts.text import Span, label, rich_paragraph
from sprites.canvas import Frame
from sprites.paint import blank

CARD_WIDTH = 124
INDENT = 26
_EMPHASIS = {"strong": STRONG.coloured(GOLD), "em": Style(Typeface.ITALIC, BODY.size)}

Painter = Callable[[str, int], Surface]


def typeset(text: str, frame: Frame, width: int, card: Painter | None = None) -> Iterator[Surface]:
    for node in SyntaxTreeNode(MarkdownIt().parse(text)).children:
        if node.tag == "h2":
            yield blank((1, frame.px(6)))
            yield label(node.children[0].content, frame.style(HEADING.scaled(0.85)), width)
        elif node.type in ("bullet_list", "ordered_list"):
            for number, item in enumerate(node.children, 1):
                mark = "•" if node.type == "bullet_list" else f"{number}."
                yield _item(mark, item.children[0], frame, width)
        elif card and (names := [n.content for n in node.walk() if n.type == "image"]):
            yield _row([card(name, frame.px(CARD_WIDTH)) for name in names], frame, width)
        elif node.type == "paragraph":
            yield rich_paragraph(tuple(_spans(node, BODY, frame)), width)


def _spans(node: SyntaxTreeNode, style: Style, frame: Frame) -> Iterator[Span]:
    for child in node.children:
        if child.children:
            yield from _spans(child, _EMPHASIS.get(child.type, style), frame)
        elif text := " " if child.type == "softbreak" else child.content:
            yield Span(text, frame.style(style))


def _item(mark: str, node: SyntaxTreeNode, frame: Frame, width: int) -> Surface:
    indent = frame.px(INDENT)
    words = rich_paragraph(tuple(_spans(node, BODY, frame)), width - indent)
    item = blank((width, words.height))
    item.blit(label(mark, frame.style(STRONG.coloured(GOLD))), (frame.px(4), 0))
    item.blit(words, (indent, 0))
    return item


def _row(cards: list[Surface], frame: Frame, width: int) -> Surface:
    row, step = blank((width, cards[0].height)), cards[0].width + frame.px(8)
    for n, image in enumerate(cards):
        row.blit(image, ((width - step * len(cards)) // 2 + n * step, 0))
    return row
