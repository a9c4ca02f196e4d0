import sys

from twentyone_qt.app import main

sys.exit(main())
