import shutil

import pytest

from helpers import ROOT
from records import back_up


@pytest.fixture
def old(request, open_data, tmp_path):
    """The old machine, whose backup is backup.zip."""
    release = getattr(request, "param", "228bd2a")
    data = open_data(shutil.copytree(ROOT / "tests/released" / release, tmp_path / "old"))
    back_up(data, tmp_path / "backup.zip")
    return data
