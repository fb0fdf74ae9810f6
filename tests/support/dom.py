"""Just enough of a DOM to read a view."""

from html.parser import HTMLParser

VOID = {"br", "hr", "img", "input"}


class Element:
    def __init__(self, tag, attributes, parent):
        self.tag, self.attributes, self.parent, self.children = tag, attributes, parent, []

    def __getitem__(self, name):
        return self.attributes[name]

    def get(self, name):
        return self.attributes.get(name)

    @property
    def text(self):
        return " ".join("".join(self._pieces()).split())

    @property
    def name(self):
        """Roughly what a screen reader would call it."""
        return self.get("aria-label") or (self.parent if self.tag == "input" else self).text

    def all(self, tag=None, **attributes):
        """`all("li", data_testid="row")`"""
        wanted = {name.replace("_", "-"): value for name, value in attributes.items()}
        found = []
        for child in self.children:
            if isinstance(child, Element):
                if tag in (None, child.tag) and wanted.items() <= child.attributes.items():
                    found.append(child)
                found += child.all(tag, **attributes)
        return found

    def _pieces(self):
        for child in self.children:
            if isinstance(child, str):
                yield child
            else:
                gap = "" if child.tag in ("b", "em") else " "
                yield from (gap, *child._pieces(), gap)


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.root = self.open = Element("", {}, None)

    def handle_starttag(self, tag, attributes):
        element = Element(tag, {name: value or "" for name, value in attributes}, self.open)
        self.open.children.append(element)
        if tag not in VOID:
            self.open = element

    def handle_endtag(self, tag):
        if tag not in VOID:
            self.open = self.open.parent

    def handle_data(self, data):
        self.open.children.append(data)


def parse(html):
    parser = _Parser()
    parser.feed(str(html))
    return parser.root
