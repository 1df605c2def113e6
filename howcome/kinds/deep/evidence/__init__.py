"""Evidence about image and text classifiers: where they looked, which words counted, and which concepts."""
