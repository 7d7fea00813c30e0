"""The back end for Windows, macOS and Linux, on pygame-ce and SDL."""

import os

# Or importing pygame would print a greeting into the output of `scottfu bench --json`.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
