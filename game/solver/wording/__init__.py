"""The coach's sentences, for the page and for plain text. `marks` says how symbols stand in them.

A step says what the rows show, what is known, the sum, and on its last line what follows. A
broken one ends in what goes wrong.
"""
