"""How safe the saves are on this device, and when the player is next offered a remedy."""

from typing import Literal

# The browser has promised to keep them, or else the remedy that suits it.
Safety = Literal["protected", "install", "home_screen", "backup"]
