"""The evidence behind answers about tables, for programs that want figures and no words."""
