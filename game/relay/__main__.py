import sys

from game.relay.cli import main

sys.exit(main())
