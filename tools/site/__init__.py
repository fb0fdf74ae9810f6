"""The steps that turn the checkout into a static site."""
