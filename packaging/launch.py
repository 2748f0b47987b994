"""Where a frozen Tablehand starts."""

import os
import sys

from tablehand.cli import main

if sys.platform == "linux":
    # The launcher's paths have done their work, and would break a file manager opened from here.
    for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        os.environ.pop(name, None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original

sys.exit(main())
