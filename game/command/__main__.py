import sys

from game.command import main

sys.exit(main())
