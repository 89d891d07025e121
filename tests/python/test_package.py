import doctest
import inspect
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import pytest

import saintly.envs


def test_the_installed_wheel_is_under_test(root):
    assert root / "python" not in Path(saintly.__file__).parents
    assert metadata.version("saintly") == saintly.__version__
    files = {str(file) for file in metadata.files("saintly")}
    assert {"saintly/py.typed", "saintly/_native.pyi"} <= files


def test_needs_neither_numpy_nor_gymnasium(run_python):
    assert all("extra ==" in need for need in metadata.requires("saintly"))
    program = """
import sys
sys.modules["numpy"] = sys.modules["gymnasium"] = None
import saintly
print(saintly.evaluate(saintly.Game.best_move, boards=2, search_width=1).policy.mean > 0)
"""
    assert run_python("-c", program) == "True\n"


@pytest.mark.parametrize(
    "spoil",
    [
        "import gymnasium.vector; del gymnasium.vector.AutoresetMode",
        "sys.modules['gymnasium'] = None",
    ],
)
def test_only_the_environment_needs_a_recent_gymnasium_and_says_so(run_python, spoil):
    program = f"""
import sys; {spoil}
import saintly
try:
    import saintly.envs
except ImportError as error:
    print(error)
"""
    assert "needs Gymnasium 1.1 or later" in run_python("-c", program)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has such tags")
def test_the_wheel_needs_no_cpp_library_and_says_which_linux_it_needs():
    assert b"libstdc++.so" not in Path(saintly._native.__file__).read_bytes()
    assert "linux_" in (tags := metadata.distribution("saintly").read_text("WHEEL"))
    assert "-linux_" not in tags


def test_the_module_is_a_referee(root, tmp_path):
    def run(*arguments, given=b""):
        command = [sys.executable, "-m", "saintly", *arguments]
        done = subprocess.run(command, input=given, cwd=tmp_path, capture_output=True, timeout=300)
        return done.returncode, done.stdout, done.stderr.decode()

    sample = root / "data/samples/1.in"
    right = (0, sample.with_suffix(".ans").read_bytes(), "")
    assert run(sample) == run(given=sample.read_bytes()) == right
    assert run("missing") == (2, b"", "saintly: missing: No such file or directory\n")
    code, output, error = run("-", given=b"1 1\nQ\n")
    assert (code, output) == (2, b"")
    assert error.startswith("saintly: standard input:2:1: found")


def test_gymnasium_finds_the_environment_by_itself(run_python):
    run_python("-c", "import gymnasium; gymnasium.make('saintly:Saintly-v0').reset()")


def test_the_stub_matches_the_compiled_module():
    def names(thing):
        return {name for name in vars(thing) if not name.startswith("_")}

    stub = type(saintly)("stub")
    text = Path(saintly.__file__).with_name("_native.pyi").read_text()
    exec("from __future__ import annotations\n" + text, vars(stub))
    native = saintly._native
    imported = {"annotations", "Any", "Sequence", "SupportsIndex", "TypeAlias"}
    assert names(stub) - imported == names(native)
    assert (names(stub.Game), names(stub.Batch)) == (names(native.Game), names(native.Batch))


def test_all_that_is_public_has_a_docstring():
    things = [getattr(saintly, name) for name in saintly.__all__]
    for owner in filter(inspect.isclass, things[:] + [saintly.envs.SaintlyEnv]):
        things += [member for name, member in vars(owner).items() if not name.startswith("_")]
    wanted = [
        thing for thing in things if inspect.isroutine(thing) or isinstance(thing, type | property)
    ]
    assert [thing for thing in wanted if not thing.__doc__] == []


def test_the_manual_is_true(root, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (root / "docs/python.md").read_text(encoding="utf-8").replace("```", "")
    page = doctest.DocTestParser().get_doctest(text + saintly.__doc__, {}, "python.md", None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(page)
    assert (failed, tried > 10) == (0, True)
