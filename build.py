"""The one entry point. It sets up what is missing, then hands over to tools/cli.py.

python build.py [--out DIR]                     write the static site
python build.py serve [--port N] [--db FILE]    build, then serve the site and the relay
python build.py dev [--port N]                  serve the sources, and reload when one changes
python build.py test                            run every check
python build.py bench [NAME ...]                print the benchmarks
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Code Breaker needs Python 3.11 or later.")

from tools.environment import run_in_environment

if __name__ == "__main__":
    sys.exit(run_in_environment(sys.argv[1:]))
