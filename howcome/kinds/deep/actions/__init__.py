"""Questions about image and text classifiers."""
