about: The model names the bug in a small drawing.
data_note: The drawings are generated. In training, only ants stood on sand, so that the model would learn a shortcut.
default_case: bee/1.png
