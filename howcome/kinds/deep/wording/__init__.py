"""Wording for image and text classifiers."""
