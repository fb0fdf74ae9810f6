"""Small modules that take the place of large ones, which Pyodide imports and the page never uses.

`bytecode.py` says where each goes. After a Pyodide upgrade, the build fails if one falls short.
"""
