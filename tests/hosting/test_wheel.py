"""What `pip install` gets."""

from pathlib import Path
from zipfile import ZipFile

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[2]


def test_the_wheel_holds_every_module_migration_and_data_file(tmp_path):
    """The build leaves out whatever `.gitignore` names, and a checkout would never miss it."""
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if ".dist-info/" not in name}
    files = (file for package in ("bot", "cogs", "rules") for file in (ROOT / package).rglob("*") if file.is_file())
    assert held == {file.relative_to(ROOT).as_posix() for file in files if "__pycache__" not in file.parts}
    assert {"bot/store/migrations/versions/0001_first_tables.py", "rules/lonewolf/tables/goods.toml"} <= held
