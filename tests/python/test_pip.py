"""The other tests here run against `pip install .`. These try the other two ways to install."""

import shutil
import subprocess
import sys

import pytest
from test_api import ROOT


def output_of(*command, **options):
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True, **options).stdout


def from_a_wheel(_folder):
    return ROOT.glob("build/dist/*.whl")


def from_git(folder):
    """A repository of the files as they are now. Unoptimised, as only the packaging is tried."""
    ignored = shutil.ignore_patterns(".git", "build", "node_modules")
    shutil.copytree(ROOT, folder, ignore=ignored)
    identity = ["-c", "user.name=test", "-c", "user.email=test@localhost"]
    for step in (["init"], ["add", "."], [*identity, "commit", "-m", "All"]):
        output_of("git", *step, cwd=folder)
    return [f"git+{folder.as_uri()}", "--config-settings=cmake.define.CMAKE_CXX_FLAGS_RELEASE=-O0"]


@pytest.mark.parametrize("source", [from_a_wheel, from_git])
def test_pip_gives_the_module_its_types_and_the_command(tmp_path, source):
    output_of(sys.executable, "-m", "venv", tmp_path / "venv")
    tools = tmp_path / "venv/bin"
    output_of(tools / "pip", "install", "--quiet", *source(tmp_path / "repository"))
    script = "import freki; print(freki.treewidth('petersen')[0])"
    assert output_of(tools / "python", "-c", script, cwd=tmp_path) == "4\n"
    assert "3 cops catch" in output_of(tools / "freki", "solve", "cops", "petersen", cwd=tmp_path)
    (package,) = tmp_path.glob("venv/lib/*/site-packages/freki")
    assert {"py.typed", "_core.pyi"} < {file.name for file in package.iterdir()}
