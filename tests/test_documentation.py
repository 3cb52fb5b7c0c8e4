"""The examples in the README and docs/ give the output that they show.

The blocks of a page run in order, in one empty folder. `...` stands for any text.
"""

import doctest
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from gammakit.cli.main import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(pycon|console)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def run(command):
    """gammakit runs in this process, which saves importing SymPy for each example."""
    program, *arguments = shlex.split(command.replace("\\\n", ""), comments=True)
    if program == "gammakit" and not {"|", ">", "&&", ";"}.intersection(arguments):
        return CliRunner().invoke(main, arguments, prog_name=program, catch_exceptions=False).output
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return subprocess.run(
        command,
        shell=True,
        env={**os.environ, "PATH": path},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ).stdout


def console_faults(block):
    checker = doctest.OutputChecker()
    commands = COMMAND.findall(block)
    assert commands, f"A console block has no command:\n{block}"
    for command, shown in commands:
        output = run(command)
        if not checker.check_output(shown, output, FLAGS):
            example = doctest.Example(command, shown)
            yield f"$ {command}\n{checker.output_difference(example, output, FLAGS)}"


def pycon_faults(block, page, names):
    test = doctest.DocTestParser().get_doctest(block, names, page.name, str(page), 0)
    assert test.examples, f"A pycon block has no example:\n{block}"
    faults = []
    doctest.DocTestRunner(optionflags=FLAGS, verbose=False).run(
        test, out=faults.append, clear_globs=False
    )
    names.update(test.globs)
    return faults


def faults_in(page):
    names, faults = {}, []
    for language, block in BLOCK.findall(page.read_text(encoding="utf-8")):
        faults += (
            console_faults(block) if language == "console" else pycon_faults(block, page, names)
        )
    return faults


@pytest.fixture
def empty_folder(tmp_path, monkeypatch):
    """But for links to the scripts and data files that examples name."""
    for folder in ("derive", "docs", "tests"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")
    return tmp_path


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_give_the_output_shown(page, empty_folder):
    faults = faults_in(page)
    assert not faults, "\n".join(faults)


def test_a_wrong_example_is_noticed(empty_folder):
    page = empty_folder / "page.md"
    page.write_text("```pycon\n>>> 1 + 1\n3\n```\n\n```console\n$ gammakit --version\nnone\n```\n")
    assert len(faults_in(page)) == 2


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    prose = re.sub(r"```.*?```|`.*?`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!\w+:)([^)#\s]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
