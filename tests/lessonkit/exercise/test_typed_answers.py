"""The page's own module, under Node."""

import json
import shutil
import subprocess
from decimal import ROUND_HALF_DOWN, ROUND_HALF_UP, Decimal
from fractions import Fraction

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from support import ROOT, skip_outside_ci

MODULE = ROOT / "src/lessonkit/mkdocs/theme/assets/lessonkit/exercise/answers.js"
SERVE = f"""
    import {{ createInterface }} from "node:readline";
    import {{ judgeAnswer }} from {json.dumps(MODULE.as_uri())};
    for await (const line of createInterface(process.stdin)) console.log(judgeAnswer(...JSON.parse(line)));
"""
ABOVE = {"right": 0.419714, "decimals": 2, "label": "β >"}
PER_CENT = {"right": 5000 / 59, "decimals": 1, "label": "Accuracy (%)"}
# The question, then what is typed for each verdict.
CASES = [
    ({"right": 0.1, "decimals": 1}, {"right": ["0.1", "1/10"], "wrong": ["1/20", "0.05", "0.15", "0"]}),
    ({"right": 0.10000000000000009, "decimals": 1}, {"wrong": ["1/20", "3/20"]}),
    ({"right": 0.2, "decimals": 1}, {"wrong": ["1/4", "0.25"]}),
    ({"right": 2.0, "decimals": 0}, {"right": ["2", "1.9999999"], "wrong": ["3/2", "1.5", "5/2"]}),
    ({"right": 301}, {"wrong": ["300"]}),
    ({"right": 64}, {"wrong": ["60"]}),
    ({"right": 0.5, "decimals": 1}, {"wrong": ["1", "0"]}),
    ({"right": 0.419714, "decimals": 2}, {"right": ["0.4196", "0.42"], "close": ["0.41", "0.4"]}),
    ({"right": 2.126928, "decimals": 1}, {"right": ["2.129", "2.1", "2.13"], "close": ["2.15", "2.2", "2"]}),
    ({"right": 0.0025026, "decimals": 3}, {"right": ["0.003", "0.0025"], "wrong": ["0.002", "0.0021"]}),
    ({"right": 0.125, "decimals": 2}, {"right": ["0.12", "0.13", "0.125"], "close": ["0.115", "0.135"]}),
    ({"right": 1234567.2, "decimals": 0}, {"right": ["1,234,567"], "close": ["1234568", "1234566"]}),
    (PER_CENT, {"right": ["84.7", "84.7 %", "0.847", "50/59", "84.75", "84.7 per cent"], "close": ["0.85", "85"]}),
    (PER_CENT, {"wrong": ["0.847%", "8.47", "8470"]}),
    ({"right": 42.0}, {"wrong": ["0.42", "4200"]}),
    (ABOVE, {"right": ["0.42", "β > 0.42", "β >= 0.42", "≥0.42", "0.42 < β < 1", "1 > β > 0.42", "above 0.42"]}),
    (ABOVE, {"right": ["β가 0.42 이상", "0.42보다 크면"], "wrong": ["0 < β < 0.42", "β > 0.9"]}),
    (ABOVE, {"not_a_number": ["β < 0.42", "0.42 > β", "β ≤ 0.42", "below 0.42", "0.42 미만", "0.42보다 작을 때"]}),
    ({"right": 42}, {"not_a_number": ["x > 42", "< 42", "42 < x", "at least 42", "42 or more", "42 이하"]}),
    ({"right": 42}, {"not_a_number": ["not 42", "it is not 42", "W != 42", "W ≠ 42", "42 is wrong", "42가 아닙니다"]}),
    ({"right": 42}, {"not_a_number": ["half of 42", "twice 42", "42 thousand", "42k", "42만", "42 아님", "42의 절반"]}),
    ({"right": 2.21, "decimals": 2}, {"right": ["2.21", "2.210", "2,21"], "close": ["2.22", "2.2"], "wrong": ["2"]}),
    ({"right": 224}, {"right": ["224", "224.0", "2.24e2", "448/2"], "wrong": ["225", "224.4", "220"]}),
    ({"right": 1_000_001}, {"right": ["1,000,001"], "wrong": ["1000002", "1,000,000"]}),
    ({"right": 0.496856, "decimals": 3}, {"right": ["0.497", ".4969"], "close": ["0.495", "0.496", "0.5"]}),
    ({"right": 0.5003, "decimals": 2}, {"right": ["0.5", "0.50", "½", "50%"]}),
    ({"right": 42.0}, {"right": ["42", "42.", "It is 42.", "４２"], "wrong": ["42.2", "-42", "minus 42"]}),
    ({"right": 41.999996}, {"right": ["42", "42.000000"], "close": ["42.2"]}),  # a float32
    ({"right": 4871.3}, {"right": ["4871 g", "4,871g", "4871.3 grams", "4870", "4871 (g)"], "close": ["4880"]}),
    ({"right": 4871.3, "decimals": 0}, {"right": ["4871", "약 4871 g 정도"], "close": ["4870"]}),
    ({"right": 60}, {"right": ["60걸음", "60 steps", "60번입니다.", "n=60", "답: 60"], "wrong": ["61걸음"]}),
    ({"right": 60}, {"right": ["60 에포크", "60 epochs", "60 kg", "The answer is 60", "답은 60입니다"]}),
    ({"right": 10**0.5}, {"right": ["3.16배", "√10", "sqrt(10)", "루트 10", "3.16×", "x3.162", "√10 α", "10/√10"]}),
    ({"right": 10**0.5}, {"right": ["3.16 times α"]}),
    ({"right": 1.64}, {"right": ["W₂ = 1.64", "W2=1.64", "W_2 ≈ 1.64", "W₂는 1.64", "1 + 4r² = 1.64"]}),
    ({"right": 2}, {"wrong": ["W₂ = 1.64", "W2 = 1.64"]}),
    ({"right": 204, "within": 2}, {"right": ["약 205", "약205", "~206", "about 202"], "close": ["207"]}),
    ({"right": 204, "within": 2}, {"wrong": ["220"]}),
    ({"right": -2.8131}, {"right": ["-2,813", "−2.813", "- 2.81", "(-2.813)", "마이너스 2.81"], "wrong": ["2.813"]}),
    ({"right": -2813}, {"right": ["-2,813"]}),
    ({"right": 3 / 14}, {"right": ["3/14", " 3 / 14 ", "0.214", "0,214", "2.14E-1", "21.4%", "14분의 3", "(3/14)"]}),
    ({"right": 3 / 14}, {"right": ["0.2144"], "close": ["0.215", "0.21"], "wrong": ["0", "0.2", "0.3", "14/3"]}),
    ({"right": 96.43}, {"right": ["96.4%", "96.4 %"]}),
    ({"right": 2.5e-5}, {"right": ["2.5 × 10^-5", "2.5*10**-5", "2.5×10⁻⁵", "2.5x10^(-5)"], "wrong": ["0"]}),
    ({"right": 0.001}, {"right": ["10^-3", "10⁻³", "1e-3"]}),
    ({"right": 49.6856}, {"right": ["49.7 g/mm", "49.69 g/mm²"]}),
    ({"right": 3e-17}, {"right": ["0", "0.0"], "wrong": ["0.001"]}),
    ({"right": 2}, {"not_a_number": ["", "abc", "<b>", "1/2/3", "1 2", "1 or 2", "0x10", "1..2", "2/", "2/0"]}),
    ({"right": 2}, {"not_a_number": ["Infinity", "2π", "ln 2", "2²", "1½", "√(8/2)", "2.0.0", "2-", "--2"]}),
    ({"right": 2}, {"not_a_number": ["2 squared", "2의 제곱", "2e"]}),
]
VALUES = st.decimals(-20, 20, places=4)
DECIMALS = st.integers(0, 3)


@pytest.fixture(scope="module")
def judge():
    if not shutil.which("node"):
        skip_outside_ci("There is no node on PATH.")
    command = ["node", "--input-type=module", "--eval", SERVE]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node:

        def ask(typed, **question):
            print(json.dumps([str(typed), question]), file=node.stdin, flush=True)
            return node.stdout.readline().strip()

        yield ask


def rounded(value, decimals, rounding=ROUND_HALF_UP):
    return value.quantize(Decimal(10) ** -decimals, rounding)


@pytest.mark.parametrize(("question", "ways"), CASES, ids=lambda case: str(case.get("right", ""))[:12])
def test_an_answer_is_judged_by_its_value(judge, question, ways):
    wanted = {typed: verdict for verdict, texts in ways.items() for typed in texts}
    assert {typed: judge(typed, **question) for typed in wanted} == wanted


@given(right=VALUES, decimals=DECIMALS, miss=st.integers(-30, 30))
def test_a_fraction_is_judged_as_its_decimal(judge, right, decimals, miss):
    typed = rounded(right, decimals) + Decimal(miss) / 20 / 10**decimals
    question = {"right": float(right), "decimals": decimals}
    assert judge(Fraction(typed), **question) == judge(typed, **question) != "not_a_number"


@given(right=VALUES, decimals=DECIMALS, more=st.integers(0, 4), way=st.sampled_from([ROUND_HALF_UP, ROUND_HALF_DOWN]))
def test_the_true_value_is_right_to_the_decimals_asked_for_or_more(judge, right, decimals, more, way):
    assert judge(rounded(right, decimals + more, way), right=float(right), decimals=decimals) == "right"


@given(right=VALUES, decimals=DECIMALS, miss=st.integers(-200, 200))
def test_away_from_halfway_an_answer_is_right_just_if_it_rounds_to_the_same(judge, right, decimals, miss):
    typed = right + Decimal(miss) / 100 / 10**decimals
    assume(all(abs(rounded(value, decimals + 1)) * 10 ** (decimals + 1) % 10 != 5 for value in (typed, right)))
    is_right = judge(typed, right=float(right), decimals=decimals) == "right"
    assert is_right == (rounded(typed, decimals) == rounded(right, decimals))
