import pytest

from twentyone_qt.engine.setup import COME_FIRST, MAKE_CHIPS
from twentyone_qt.storage.save_queue import SaveQueue
from twentyone_qt.storage.settings import Preferences, Settings

from helpers import MATCHES, full_disk, setup_for


def test_version_1_settings_open_whole(tmp_path):
    path = tmp_path / "settings.ini"
    path.write_bytes((MATCHES.parent / "settings-v1.ini").read_bytes())
    settings = Settings(path, SaveQueue())
    assert settings.preferences == Preferences("midnight", "fast", False, 35, "always")
    assert settings.last_setup() == setup_for(
        "human regular", names=("Zoë, Jr", "安娜"), tile_price=5, aim=COME_FIRST
    )
    assert not settings.damaged


def test_the_aim_follows_the_stakes_whatever_was_chosen_before(tmp_path):
    Settings(tmp_path / "settings.ini", SaveQueue()).set_last_setup(setup_for(aim=MAKE_CHIPS))
    assert Settings(tmp_path / "settings.ini", SaveQueue()).last_setup().aim == COME_FIRST


def test_the_old_switch_for_turning_up_gives_way_to_a_later_choice(tmp_path):
    path = tmp_path / "settings.ini"
    path.write_bytes((MATCHES.parent / "settings-v1.ini").read_bytes())
    Settings(path, SaveQueue()).set_preferences(Preferences(pick_turn_up="alone"))
    assert Settings(path, SaveQueue()).preferences.pick_turn_up == "alone"


def test_whoever_left_the_old_switch_off_gets_the_default(tmp_path):
    path = tmp_path / "settings.ini"
    path.write_bytes((MATCHES.parent / "settings-v1.ini").read_bytes().replace(b"=true", b"=false"))
    settings = Settings(path, SaveQueue())
    assert settings.preferences.pick_turn_up == "alone"
    assert not settings.damaged


@pytest.mark.parametrize(
    "damage",
    [b"theme=plaid", b"volume=900", b"sound=@Variant(\\0)", b"last_setup={", b"\xff\x00[="],
)
def test_a_bad_setting_falls_back_and_spares_the_others(tmp_path, damage):
    path = tmp_path / "settings.ini"
    path.write_bytes(
        b"[General]\nspeed=fast\n" + damage + b"\n[broken" * damage.startswith(b"\xff")
    )
    settings = Settings(path, SaveQueue())
    assert settings.last_setup() is None
    assert settings.preferences == Preferences(speed="fast")
    assert settings.damaged


def test_a_change_that_cannot_be_written_names_its_cause_and_is_written_later(qapp, tmp_path):
    path = tmp_path / "settings.ini"
    settings = Settings(path, SaveQueue())
    settings.set_preferences(Preferences(theme="midnight"))
    with full_disk():
        settings.set_preferences(Preferences(theme="contrast"))
    assert settings.saves.failure == ("File too large", ("Preferences",))
    assert b"theme=midnight" in path.read_bytes()
    assert settings.saves.flush()
    assert b"theme=contrast" in path.read_bytes()
