"""One small course, written out for each tool."""

import re
import shutil
from textwrap import dedent, indent

from support import LANGUAGES, ROOT, Course

KINDS = ["numpy", "eager", "tape", "sweep", "assign", "optimizer"]  # one NumPy, two TF2, three TF1
NUMPY_LESSON, TENSORFLOW_LESSON = "lesson0", "lesson1"
_TF1 = "import tensorflow.compat.v1 as tf\nx = y = [1.0, 2.0, 3.0]"
_TF2 = "import tensorflow as tf\nx = y = tf.constant([1.0, 2.0, 3.0])"
# A graph of its own, as markdown-exec has one process for all lessons and could not switch TF2 off.
_GRAPH = """
with tf.Graph().as_default(), tf.Session() as session:
    W = tf.Variable(5.0)
    cost = tf.reduce_mean(tf.square(W * x - y))
    update = {}
    session.run(tf.global_variables_initializer())
    rows = [(session.run(cost), session.run(update))[0] for _ in range(21)]
"""
_CELLS = {
    "numpy": (
        "import numpy as np\nx = y = np.array([1.0, 2.0, 3.0])",
        "rows = [np.mean((W * x - y) ** 2) for W in np.linspace(-3, 5, 21)]",
    ),
    "eager": (_TF2, "rows = [float(tf.reduce_mean(tf.square(W * x - y))) for W in tf.linspace(-3.0, 5.0, 21)]"),
    "tape": (
        _TF2,
        """
        W, rows = tf.Variable(5.0), []
        for _ in range(21):
            with tf.GradientTape() as tape:
                cost = tf.reduce_mean(tf.square(W * x - y))
            W.assign_sub(0.01 * tape.gradient(cost, W))
            rows.append(float(cost))
        """,
    ),
    "sweep": (_TF1, _GRAPH.format("W.assign_sub(0.4)")),
    "assign": (_TF1, _GRAPH.format("W.assign_sub(0.1 * tf.reduce_mean((W * x - y) * x))")),
    "optimizer": (_TF1, _GRAPH.format("tf.train.GradientDescentOptimizer(0.01).minimize(cost)")),
}
_TABLE = 'print("CODE_0".lower())\nfor step, cost in enumerate(rows):\n    print(f"{step:3} {cost:10.4f}")'
_PLOT = 'import matplotlib.pyplot as plt\nplt.plot(rows, "o-")\nplt.xlabel("step")\nplt.ylabel("cost")\nplt.show()'
_PRINT_SVG = 'import io\nsvg = io.StringIO()\nplt.savefig(svg, format="svg")\nplt.close()\nprint(svg.getvalue())'
_PROSE = {
    "en": "The cost is the mean of the squared errors, and each step moves $W$ a little way downhill. " * 4,
    "ko": "비용은 오차 제곱의 평균이고, 한 걸음마다 $W$가 내리막 쪽으로 조금씩 움직입니다. " * 4,
}


def replace_lessonkit(course, plugin):
    course.write("mkdocs.yml", re.sub(r"  - lessonkit:\n(    .*\n)*", plugin, course.read("mkdocs.yml")))


class Workload(Course):
    """Without lessonkit this is plain MkDocs: the same theme and languages, with cells as code fences."""

    name = "plain MkDocs"
    runs_code = False
    plugin = ""

    def __init__(self, root, count=6):
        super().__init__(root)
        self.configure()
        for number in range(count):
            setup, compute = _CELLS[KINDS[number % len(KINDS)]]
            cells = {"setup": setup, "compute": dedent(compute).strip(), "table": _TABLE, "plot": _PLOT}
            self.add(f"lesson{number}", cells)

    def configure(self):
        replace_lessonkit(self, self.plugin)

    def add(self, lesson, cells):
        for language in LANGUAGES:
            sections = [
                f"## {name} {{#{name}}}\n\n{_PROSE[language]}\n\n{self.embed(lesson, name, code)}\n"
                for name, code in cells.items()
            ]
            self.write(self.page_path(lesson, language), self.title(lesson) + "\n".join(sections))

    def title(self, lesson):
        return f"# {lesson} {{#top}}\n\nPROSE_0\n\n"

    def embed(self, lesson, name, code):
        rows = "".join(f"{step:3} {step / 7:10.4f}\n" for step in range(21))
        return f"```python\n{code}\n```" + (f"\n\n```text\n{rows}```" if name == "table" else "")

    def page_path(self, lesson, language):
        return f"docs/lessons/{lesson}.{language}.md"

    def code_paths(self, lesson):
        return [self.page_path(lesson, language) for language in LANGUAGES]

    def stamp(self, what, lesson, number):
        """Edits prose or code, and returns what must then be in the lesson's HTML."""
        for path in self.code_paths(lesson) if what == "CODE" else [self.page_path(lesson, "en")]:
            self.write(path, re.sub(rf"{what}_\d+", f"{what}_{number}", self.read(path)))
        # The code prints its stamp in lower case, so only a run can put that on the page.
        return f"{what}_{number}".lower() if what == "CODE" and self.runs_code else f"{what}_{number}"

    def publish(self, what, lesson, env):
        """All that an author has to run after that edit."""
        self.build(env=env)

    def forget(self):
        for folder in (".cache", "site"):
            shutil.rmtree(self.root / folder, ignore_errors=True)


class MarkdownExec(Workload):
    name = "markdown-exec"
    runs_code = True
    plugin = "  - markdown-exec\n"

    def embed(self, lesson, name, code):
        kind = 'html="1"' if name == "plot" else 'result="text"'
        code = code.replace("plt.show()", _PRINT_SVG)
        return f'```python exec="1" source="above" session="{lesson}" {kind}\n{code}\n```'


class MkdocsJupyter(Workload):
    """A folder per language in one build: beside i18n, each language would evict the other's cache."""

    name = "mkdocs-jupyter"
    runs_code = True

    def configure(self):
        plugins = (
            "plugins:\n  - mkdocs-jupyter: {execute: true, allow_errors: false, cache: true, include: ['*.ipynb']}\n"
        )
        self.write("mkdocs.yml", self.read("mkdocs.yml").partition("plugins:\n")[0] + plugins)

    def page_path(self, lesson, language):
        return f"docs/{LANGUAGES[language]}lessons/{lesson}.ipynb"

    def add(self, lesson, cells):
        from lessonkit.output.ipynb import write_notebook

        for language in LANGUAGES:
            parts = [{"cell_type": "markdown", "metadata": {}, "source": f"# {lesson}\n\nPROSE_0"}]
            for name, code in cells.items():
                parts.append({"cell_type": "markdown", "metadata": {}, "source": f"## {name}\n\n{_PROSE[language]}"})
                parts.append(
                    {"cell_type": "code", "metadata": {}, "source": code, "outputs": [], "execution_count": None}
                )
            self.write(self.page_path(lesson, language), write_notebook(parts).decode())


class Lessonkit(Workload):
    name = "lessonkit"
    runs_code = True

    def __init__(self, root, count=6):
        super().__init__(root, count)
        self.accept()

    def configure(self):
        pass

    def add(self, lesson, cells):
        self.program(lesson, "\n".join(f"# %% {name}\n{code}\n" for name, code in cells.items()))
        super().add(lesson, cells)

    def title(self, lesson):
        return f"---\nprogram: {lesson}.py\n---\n{super().title(lesson)}"

    def embed(self, lesson, name, code):
        return f"/// cell | {name}\n{'The cost by step.' if name == 'plot' else ''}\n///"

    def page_path(self, lesson, language):
        return f"lessons/{lesson}.{language}.md"

    def code_paths(self, lesson):
        return [f"src/programs/{lesson}.py"]

    def publish(self, what, lesson, env):
        if what == "CODE":
            self.accept(f"{lesson}.py", env=env)
        super().publish(what, lesson, env)


def real_course(root, plain):
    """A copy of the course. For plain MkDocs, each cell is written out as fences of its code and output."""
    course = Course(root)
    shutil.copy(ROOT / "mkdocs.yml", root)
    for folder in ("docs", "lessons", "src/programs"):
        shutil.copytree(ROOT / folder, root / folder, dirs_exist_ok=True)
    if not plain:
        return course
    replace_lessonkit(course, "")
    (root / "lessons").rename(root / "docs/lessons")
    for path in root.glob("docs/**/*.??.md"):
        text = path.read_text("utf-8")
        own = re.search(r"(?m)^program: (.*)\.py$", text)

        def fences(block, own=own):
            program = root / "src/programs" / (block["program"] or own[1])
            code = re.search(
                rf"(?s)# %% {block['cell']}\n(.*?)(?:\n# %% |\Z)", program.with_suffix(".py").read_text("utf-8")
            )
            if not code:  # a companion's, which shows no code
                return ""
            section = program.with_suffix(".output.txt").read_text("utf-8").split(f"\n[{block['cell']}]\n")[-1]
            printed = "\n".join(re.findall(r"(?m)^\| ?(.*)", section.split("\n[")[0]))
            output = f"```text\n{printed}\n```\n\n" if printed else ""
            return indent(f"```python\n{code[1].strip()}\n```\n\n{output}", block["lead"])

        cell = r"(?m)^(?P<lead> *)/{3,} (?:cell|explorer) \| (?:(?P<program>\w+)\.py:)?(?P<cell>\S+)\n"
        cell += r"(?:(?P=lead)    .*\n)*"  # its options
        path.write_text(re.sub(r"(?m)^ *///.*\n(    +[\w-]+: .*\n)*", "\n", re.sub(cell, fences, text)), "utf-8")
    return course
