"""`pyodide._package_loader`, which brings in shutil, zipfile and three compressors."""

from collections import UserString
from site import getsitepackages

# A plain str would reach JavaScript as its own kind of string, which has no `__str__`.
SITE_PACKAGES = UserString(getsitepackages()[0])
DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    """The page has no packages."""
