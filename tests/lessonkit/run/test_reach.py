"""A program that depends on more than its declared files gives a fresh result or a fault."""

import re
import sqlite3
from contextlib import closing

import h5py
import matplotlib


def test_data_from_outside_is_never_taken_from_the_cache(course, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (course.root / "link").symlink_to(outside)
    (course.root / ".hidden").mkdir()

    def publish(number):
        (outside / "data.txt").write_text(str(number))
        (outside / "far.py").write_text(f"x = {'1' * number}")
        for folder in (outside, course.root / ".hidden"):
            (folder / f"{number}.marker").touch()
        with h5py.File(outside / "data.h5", "w") as file:
            file["x"] = number
        with closing(sqlite3.connect(outside / "data.db")) as database:
            database.execute(f"pragma user_version = {number}")

    pieces = f"os.sep.join({str(outside).split('/')})"  # so that no string names the path
    readers = {
        "opens": f"open({pieces} + os.sep + 'data.txt').read()",
        "lists": f"'2.marker' in os.listdir({pieces})",
        "asks": f"os.path.exists({pieces} + os.sep + '2.marker')",
        "sqlite": f"__import__('sqlite3').connect({pieces} + '/data.db').execute('pragma user_version').fetchall()",
        "shell": f"os.system('cat ' + {pieces} + '/data.txt')",
        "compiled": f"__import__('h5py').File({str(outside / 'data.h5')!r})['x'][()]",
        "home": "__import__('h5py').File(pathlib.Path.home() / 'data.h5')['x'][()]",
        "imports": f"__import__('sys').path.append({pieces}) or __import__('far').x",
        "evaluates": f"eval({f'os.listdir({pieces})'!r}).count('2.marker')",
        "linked": f"sorted(os.listdir({str(course.root / 'link')!r}))",
        "hidden": f"sorted(os.listdir({str(course.root / '.hidden')!r}))",
    }
    for name, reader in readers.items():
        course.program(name, f"# %% main\nimport os, pathlib\nprint({reader})\n")
    tidy = "import tempfile\nopen('made.txt', 'w').close()\nopen('made.txt')\ntempfile.mkstemp()\nprint('1/s', '~')"
    course.program("tidy", f"# %% main\n{tidy}\n")
    env = {"HOME": str(outside), "MPLCONFIGDIR": matplotlib.get_cachedir()}
    publish(1)
    course.accept(env=env)
    publish(2)
    report = course.build(fails=True, env=env)
    assert set(re.findall(r"(\w+)\.py:1: cell 'main': The output drifted", report)) == set(readers)
    assert f"opens.py runs in every build, as it reaches for {outside / 'data.txt'}" in report
    assert "tidy.py" not in report


def test_an_undeclared_file_is_a_fault_even_if_it_appears_after_the_run(course):
    seekers = {
        "exists": "print(os.path.exists('extra' + os.extsep + 'csv'))",
        "path": "print((pathlib.Path(__file__).parent / 'extra').with_suffix('.csv').is_file())",
        "tries": "with contextlib.suppress(OSError): open('.'.join(['extra', 'csv']))",
        "globs": "print(glob.glob('*.csv'))",
        "walks": "print(list(pathlib.Path().rglob('*.tsv')))",
        "lists": "print(os.listdir('data'))",
        "imports": "with contextlib.suppress(ImportError): import package.tools",
        "compiled": "print(__import__('ctypes').CDLL(None).access('extra.csv'.encode(), 0))",
        "climbs": "print(os.path.exists('../above'))",
    }
    course.write("src/programs/data/one.txt", "")
    bystander = "print(glob.glob('data/o*'), list(pathlib.Path('data').glob('*.txt')), os.path.isdir('data'))"
    for name, code in (seekers | {"bystander": bystander}).items():
        course.program(name, f"# %% main\nimport contextlib, glob, os, pathlib\n{code}\n", files=["data/one.txt"])
    course.accept()
    for name in ("extra.csv", "data/two.tsv", "package/tools.py", "../above"):
        course.write(f"src/programs/{name}", "")
    report = course.build(fails=True)
    assert "Running" not in report
    assert set(re.findall(r"(\w+)\.py:7: cell 'main': The program looks for", report)) == set(seekers)
    assert '# files = ["data/one.txt", "extra.csv"]' in report
    assert "looks for extra.csv" in course.accept("exists.py", fails=True)


def test_a_library_that_counts_the_cores_does_not_keep_a_run_out_of_the_cache(course):
    looks = "psutil.cpu_count(logical=False), psutil.virtual_memory(), metadata.version('psutil')"
    course.simple("counts", f"import psutil\nfrom importlib import metadata\nprint(all([{looks}]))")
    course.simple("reads", "print(bool(open('/proc/uptime').read()))")
    course.accept()
    log = course.build()
    assert "counts.py" not in log
    assert "reads.py runs in every build" in log
    assert "psutil " in course.page("counts").footer.text
