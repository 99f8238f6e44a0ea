import re
import subprocess


def output_of(*command, **options):
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True, **options).stdout


def test_an_outside_project_builds_against_the_installed_library(root, tmp_path):
    prefix, build = tmp_path / "prefix", tmp_path / "build"
    output_of("cmake", "--install", root / "build", "--prefix", prefix)
    source = root / "examples/library"
    output_of("cmake", "-GNinja", "-S", source, "-B", build, f"-DCMAKE_PREFIX_PATH={prefix}")
    output_of("cmake", "--build", build)
    assert output_of(build / "example") == "Shoot 1 2 2 1: it wins\n"
    known = {"cycle:6": 2, "complete:4": 3, "complete:5": 4, "hypercube:3": 3, "petersen": 4}
    lines = [f"{name}: {cops} cops" for name, cops in known.items()]
    assert output_of(build / "containment", *known).splitlines() == lines
    assert output_of(prefix / "bin/freki", "--version").startswith("freki ")


def test_the_manuals_program_gives_a_treewidth(root, tmp_path):
    page = (root / "docs/library.md").read_text(encoding="utf-8")
    (tmp_path / "app.cpp").write_text(re.search(r"```cpp\n(.*?)```", page, re.DOTALL)[1])
    start = "cmake_minimum_required(VERSION 3.25)\nproject(app CXX)\nadd_executable(app app.cpp)\n"
    (tmp_path / "CMakeLists.txt").write_text(
        start + re.search(r"```cmake\n(.*?)```", page, re.DOTALL)[1]
    )
    output_of("cmake", "--install", root / "build", "--prefix", tmp_path / "prefix")
    output_of(
        "cmake", "-GNinja", "-B", "build", f"-DCMAKE_PREFIX_PATH={tmp_path}/prefix", cwd=tmp_path
    )
    output_of("cmake", "--build", "build", cwd=tmp_path)
    assert output_of(tmp_path / "build/app", root / "examples/spider.gr") == "width 1, at least 1\n"


def test_the_run_script_keeps_stdin_stdout_and_the_folder_for_freki(root, tmp_path):
    (tmp_path / "case.txt").write_text("1 0\n")
    run = root / "scripts/run"
    assert output_of(run, "judge", "monkey", "case.txt", cwd=tmp_path) == "1: 0\n"
    assert output_of(run, "judge", "monkey", input="2 1\n0 1\n") == "2: 0 0\n"
