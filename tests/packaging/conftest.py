import sys
from pathlib import Path

# The build's modules import one another by their bare names, as scripts do.
sys.path.append(str(Path(__file__).parents[2] / "packaging"))
