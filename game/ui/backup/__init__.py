"""Keeping progress: exporting, importing, and the offer to make the saves safe."""
