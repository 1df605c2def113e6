"""Cards as files that people edit, and keeping those edits."""
