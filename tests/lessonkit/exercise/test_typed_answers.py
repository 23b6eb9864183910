"""The page's own module, under Node."""

import json
import shutil

import pytest
from support import ROOT, run, skip_outside_ci

MODULE = ROOT / "src/lessonkit/mkdocs/theme/assets/lessonkit/exercise/answers.js"
# The question, then what is typed for each verdict.
CASES = [
    ({"right": 2.21, "decimals": 2}, {"right": ["2.21", "2.210", "2,21"], "close": ["2.22"], "rough": ["2.2", "2"]}),
    ({"right": 224}, {"right": ["224", "224.0", "2.24e2", "448/2"], "wrong": ["225", "224.4"], "rough": ["220"]}),
    ({"right": 1_000_001}, {"right": ["1,000,001"], "rough": ["1,000,000"], "wrong": ["1000002"]}),
    ({"right": 0.496856, "decimals": 3}, {"right": ["0.497", ".4969"], "close": ["0.495", "0.496"], "rough": ["0.5"]}),
    ({"right": 0.5003, "decimals": 2}, {"right": ["0.5", "0.50", "½", "50%"]}),
    ({"right": 42.0}, {"right": ["42", "42.", "It is 42.", "４２"], "wrong": ["42.2", "-42", "minus 42"]}),
    ({"right": 41.999996}, {"right": ["42", "42.000000"], "close": ["42.2"]}),  # a float32
    ({"right": 4871.3}, {"right": ["4871 g", "4,871g", "4871.3 grams", "4870", "4871 (g)"], "close": ["4872"]}),
    ({"right": 4871.3, "decimals": 0}, {"right": ["4871"], "rough": ["4870"]}),
    ({"right": 60}, {"right": ["60걸음", "60 steps", "60번입니다.", "n=60", "답: 60"], "wrong": ["61걸음"]}),
    ({"right": 10**0.5}, {"right": ["3.16배", "√10", "sqrt(10)", "루트 10", "3.16×", "x3.162", "√10 α", "10/√10"]}),
    ({"right": 0.4172, "decimals": 2}, {"right": ["β > 0.42", "β >= 0.42", "0.42 < β < 1", "0.42 이상"]}),
    ({"right": 1.64}, {"right": ["W₂ = 1.64", "W2=1.64", "W_2 ≈ 1.64", "W₂는 1.64", "1 + 4r² = 1.64"]}),
    ({"right": 2}, {"wrong": ["W₂ = 1.64", "W2 = 1.64"]}),
    ({"right": 204, "within": 2}, {"right": ["약 205", "약205", "~206", "about 202"], "close": ["207"]}),
    ({"right": 204, "within": 2}, {"wrong": ["220"]}),
    ({"right": -2.8131}, {"right": ["-2,813", "−2.813", "- 2.81", "(-2.813)", "마이너스 2.81"], "wrong": ["2.813"]}),
    ({"right": -2813}, {"right": ["-2,813"]}),
    ({"right": 3 / 14}, {"right": ["3/14", " 3 / 14 ", "0.214", "0,214", "2.14E-1", "21.4%", "14분의 3", "(3/14)"]}),
    ({"right": 3 / 14}, {"rough": ["0.21", "0.2"], "close": ["0.215", "0.2144"], "wrong": ["0", "0.3", "14/3"]}),
    ({"right": 96.43}, {"right": ["96.4%", "96.4 %"]}),
    ({"right": 0.125, "decimals": 2}, {"right": ["0.12", "0.13", "0.125"]}),
    ({"right": 2.5e-5}, {"right": ["2.5 × 10^-5", "2.5*10**-5", "2.5×10⁻⁵", "2.5x10^(-5)"], "wrong": ["0"]}),
    ({"right": 0.001}, {"right": ["10^-3", "10⁻³", "1e-3"]}),
    ({"right": 49.6856}, {"right": ["49.7 g/mm", "49.69 g/mm²"]}),
    ({"right": 3e-17}, {"right": ["0", "0.0"], "wrong": ["0.001"]}),
    ({"right": 2}, {"not_a_number": ["", "abc", "<b>", "1/2/3", "1 2", "1 or 2", "0x10", "1..2", "2/", "2/0"]}),
    ({"right": 2}, {"not_a_number": ["Infinity", "2π", "ln 2", "2²", "1½", "√(8/2)", "2.0.0", "2-", "--2"]}),
]


@pytest.fixture(scope="module")
def verdicts():
    if not shutil.which("node"):
        skip_outside_ci("There is no node on PATH.")
    asked = [(typed, question) for question, ways in CASES for texts in ways.values() for typed in texts]
    script = f"""
        import {{ judgeAnswer }} from {json.dumps(MODULE.as_uri())};
        console.log(JSON.stringify({json.dumps(asked)}.map((pair) => judgeAnswer(...pair))));
    """
    printed = run("node", "--input-type=module", "--eval", script, cwd=ROOT).stdout
    return dict(zip(map(str, asked), json.loads(printed), strict=True))


@pytest.mark.parametrize(("question", "ways"), CASES, ids=lambda case: str(case.get("right", ""))[:12])
def test_an_answer_is_judged_by_its_digits(verdicts, question, ways):
    wanted = {typed: verdict for verdict, texts in ways.items() for typed in texts}
    assert {typed: verdicts[str((typed, question))] for typed in wanted} == wanted
