"""Serves the site, and carries matches between devices."""
