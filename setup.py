"""What pyproject.toml cannot say: packages under a renamed folder, and building the page."""

import shutil
import subprocess
from pathlib import Path

from setuptools import find_packages, setup
from setuptools.command.build_py import build_py

FRONTEND = Path(__file__).with_name("frontend")


class BuildWithPage(build_py):
    def run(self) -> None:
        if not self.editable_mode:  # in a checkout, make builds it
            if not (npm := shutil.which("npm")):
                raise SystemExit("Building Yomitori's page needs Node 26 or newer. Install it, or install a wheel.")
            subprocess.run([npm, "ci"], cwd=FRONTEND, check=True)
            subprocess.run([npm, "run", "build"], cwd=FRONTEND, check=True)
        super().run()


setup(
    packages=["yomitori", *(f"yomitori.{name}" for name in find_packages("backend"))],
    cmdclass={"build_py": BuildWithPage},
)
