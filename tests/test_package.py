import os
import subprocess
import sys


def test_reading_imports_no_server_or_trainer_and_leaves_nothing_behind(images, tmp_path):
    """ONNX Runtime's telemetry, were it on, would save an identifier under the home folder."""
    program = "import sys; from yomitori.cli import main; main(['read', '--line', sys.argv[1]], standalone_mode=False)"
    hook = "import atexit, sys; atexit.register(lambda: print({'gunicorn', 'flask', 'torch'} & set(sys.modules)));"
    environment = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "PYTHONUTF8": "1"}
    command = [sys.executable, "-c", hook + program, images / "ramen.png"]
    assert subprocess.check_output(command, env=environment, cwd=tmp_path).decode() == "東京ラーメン\nset()\n"
    assert not list(tmp_path.iterdir())
