"""`sitecustomize`. Starting makes many objects and no garbage. The page turns this back on."""

import gc

gc.disable()
