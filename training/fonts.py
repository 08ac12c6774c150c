"""The typefaces that training draws with, and the command that fetches them.

python -m training.fonts FOLDER      (needs apt-get, dpkg-deb and npm; installs nothing)
"""

import csv
import shutil
import subprocess
import tempfile
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import click

CATALOGUE = Path(__file__).with_name("fonts.tsv")


@dataclass(frozen=True)
class Face:
    """A row of fonts.tsv."""

    id: str
    script: str
    style: str
    weight: str
    source: str
    package: str
    version: str
    path: str
    index: str
    licence: str
    kanji: str
    notes: str

    @property
    def complete(self) -> bool:
        return int(self.kanji) > 6000

    def atlas_in(self, folder: Path) -> Path:
        return folder / f"{self.id}.npz"

    def file_in(self, folder: Path) -> Path:
        return folder / (self.id + Path(self.path).suffix)


def catalogue() -> list[Face]:
    with CATALOGUE.open(encoding="utf-8", newline="") as file:
        return [Face(**row) for row in csv.DictReader(file, delimiter="\t")]


def unpack_package(face: Face, scratch: Path) -> Path:
    """Download the package that holds `face`, and return the root of its files."""
    root = scratch / "package"
    if face.source == "apt":
        subprocess.run(["apt-get", "-qq", "download", face.package], cwd=scratch, check=True)
        subprocess.run(["dpkg-deb", "-x", next(scratch.glob("*.deb")), root], check=True)
    else:
        subprocess.run(["npm", "pack", "--silent", f"{face.package}@{face.version}"], cwd=scratch, check=True)
        shutil.unpack_archive(next(scratch.glob("*.tgz")), scratch, filter="data")
    return root


@click.command(help="Fetch the faces of fonts.tsv that FOLDER does not hold yet.")
@click.argument("folder", type=click.Path(path_type=Path))
def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    missing = defaultdict(list)
    for face in catalogue():
        if not face.file_in(folder).exists():
            missing[face.package].append(face)
    for faces in missing.values():
        with tempfile.TemporaryDirectory() as scratch:
            root = unpack_package(faces[0], Path(scratch))
            for face in faces:
                shutil.copyfile(root / face.path, face.file_in(folder))
    click.echo(f"{len(catalogue())} faces in {folder}")


if __name__ == "__main__":
    main()
