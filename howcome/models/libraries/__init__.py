"""What each library keeps in its models and their files, and scikit-learn's way of calling those that have another."""
