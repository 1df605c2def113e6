"""What a model did, measured. Nothing here sees the reader."""
