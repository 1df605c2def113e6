"""Classifiers of images and of texts. Nothing here imports torch until a network that needs it is loaded."""
