import sys

from twentyone_qt.cli.main import main

sys.exit(main())
