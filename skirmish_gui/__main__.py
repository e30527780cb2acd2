import sys

from skirmish_gui.cli import main

sys.exit(main())
