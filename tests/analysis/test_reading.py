"""What people type and paste is read, repeated, or refused with its cause."""

import random

import pytest

from dnc_gallery import BadInput, Words
from dnc_gallery.analysis.analysis import analyse
from dnc_gallery.analysis.tree import depths_of
from dnc_gallery.analysis.working import working
from dnc_gallery.notation import plain

READINGS = [
    (r"T(n)=\begin{cases}O(1) & n=1\\ 2T(n/2)+O(n) & n>1\end{cases}",
     "T(n) = 2T(n/2) + O(n)", "O(n log n)"),
    ("T(n)=T(n-1)+n^2 2^n", "T(n) = T(n − 1) + n² · 2^n", "Θ(n² 2^n)"),
    ("T(n)=2T(n/2)+2nlogn", "T(n) = 2T(n/2) + 2n log n", "Θ(n log² n)"),
    ("T(n) = 4*T(n/2) + n**2", "T(n) = 4T(n/2) + n²", "Θ(n² log n)"),
    ("Ｔ（ｎ）＝４Ｔ（ｎ／２）＋ｎ²log²n", "T(n) = 4T(n/2) + n² (log n)²", "Θ(n² log³ n)"),
    (r"$T(n) \le 2T\left(\lfloor\frac{n}{2}\rfloor\right)+\Theta(n)$",
     "T(n) ≤ 2T(⌊n/2⌋) + Θ(n)", "O(n log n)"),
    (r"T(n)=\sqrt{2}\,T(n/2)+\log_2 n", "T(n) = √2 · T(n/2) + log₂ n", "Θ(√n)"),
    (r"T(n) = 3T(n/2) + n^{\lg 3}", "T(n) = 3T(n/2) + n^(lg 3)", "Θ(n^1.585 log n)"),
    ("T(k) = 4T(k-1) + O(1)", "T(k) = 4T(k − 1) + O(1)", "O(4^k)"),
    ("T(n) = 2T(n/2) + n^2 + O(n)", "T(n) = 2T(n/2) + n² + O(n)", "Θ(n²)"),
    ("cost(size) = 2cost(size//2) + ln(size)", "cost(size) = 2cost(⌊size/2⌋) + ln size", "Θ(size)"),
    ("C(N) = C(0.7N) + C(0.2N+6) + c1 N", "C(N) = C(0.7N) + C(0.2N + 6) + c₁N", "Θ(N)"),
    ("a_n = 2a_{n-1} + 3a_{n-2}", "a(n) = 2a(n − 1) + 3a(n − 2)", "Θ(3^n)"),
    ("T[n] = 2(T[n/2] + n) for n > 1", "T(n) = 2(T(n/2) + n)", "Θ(n log n)"),
    ("T(n) = T(n - ceil(n/3)) + log2(n!)", "T(n) = T(n − ⌈n/3⌉) + log₂(n!)", "Θ(n log n)"),
    ("T(n) = 2T(n/4) + n^0.51", "T(n) = 2T(n/4) + n^0.51", "Θ(n^0.51)"),
    ("T(n) = 2T(n/4) + 3T(n/6) + n", "T(n) = 2T(n/4) + 3T(n/6) + n", "Θ(n log n)"),
    ("T(n) = 2T(n/2) + (n+1)^2 - n^2", "T(n) = 2T(n/2) + (n + 1)² − n²", "Θ(n log n)"),
    ("T(n) = 2T(n/2) + 2^(lg n)", "T(n) = 2T(n/2) + 2^(lg n)", "Θ(n log n)"),
    ("T(n) = √n T(√n) + n", "T(n) = √n · T(√n) + n", "Θ(n log log n)"),
    ("T(n) = T(n^(1/3)) + n", "T(n) = T(n^(1/3)) + n", "Θ(n)"),
    ("T(n) = nT(n-1) + n!", "T(n) = n T(n − 1) + n!", "Θ(n · n!)"),
    ("T(n) = 2T(n-2) + 2^(n/2)", "T(n) = 2T(n − 2) + 2^(n/2)", "Θ(n 1.414^n)"),
    ("T(n) = 8T(n/2)", "T(n) = 8T(n/2)", "Θ(n³)"),
]  # fmt: skip


@pytest.mark.parametrize(("typed", "read", "growth"), READINGS)
def test_it_is_repeated_as_it_was_read(typed, read, growth):
    found = analyse(typed)
    assert plain(str(found.equation)) == read and plain(found.conclusion).endswith(growth)
    assert analyse(read).conclusion == found.conclusion


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("T(n) = T(n/2) + n(2 - cos n)", "with cos"),
        ("T(n) = 64T(n/8) - n^2 log n", "negative"),
        ("T(n) = T(2n) + 1", "never ends"),
        ("T(n) = T(n) + 1", "never ends"),
        ("T(n) = 2^n T(n/2) + 1", "not a known constant"),
        ("T(n) = aT(n-2) + n", "not a known constant"),
        ("T(n) = T(n-1) + T(n/2) + 1", "mixes calls"),
        ("T(n) = 2T(n/2) - T(n/4)", "subtracted"),
        ("T(n) = T(n/2)^2", "more with a call"),
        ("T(n) = T(n - log n) + 1", "neither divides"),
        ("T(n) = T(n/2) + n^n", "not a sum of products"),
        ("T(n) = T(n-1) + log(n+1) - log n", "may cancel"),
        ("T(n) = T(n/2) + cn - dn", "may cancel"),
        ("T(n) = 2T(n/2) + n/(log n log log n)", "log log log"),
        ("T(n) = T(n/2) + n/0", "divides by zero"),
        ("T(n) = 2T(n/2) + f(2n)", ">>f(2n)"),
        ("T(n) = 2T(n/2 + n", "at character 18"),
        ("T(n) = 2T(n/2)) + n", "never opened, at character 15"),
        ("T(n) = 2T(n/2) + + n", ">>+ n"),
        ("T(n) = 2T(n/2) + n lgo n", "n >>lgo n"),
        ("T(n) = 2T(n/2) + 0(n)", "the letter O"),
        ("T(N) = 2T(N/2) + n", "the variable is N"),
        ("T(n) = T(n-1) + 2^2n", "2^(2n)"),
        ("T(n) = T(n/2) + 1e3", ">>1e3"),
        ("T(n+1) = 2T(n+1) + 1", "never ends"),
        ("T(n) = T(n-1) + T(1/n) + n", "does not grow"),
        (r"T(n)=\begin{cases}T(n/2) & n even\\ T(n-1) & n odd\end{cases}", "exactly one"),
        (r"T(n)=\begin{cases}0 & n prime\\ T(n-1) & else\end{cases}", "is not read"),
        ("T(n) >= 2T(n/2)", "no lower bound"),
        ("2T(n/2) + n", "starts with a function"),
        ("T(n) = __import__('os')", "at character"),
        ("T(n) = T(n/2) + 9^9^9^9", "20,000 digits"),
        ("T(n) = T(n/2) + " + "(" * 60 + "n" + ")" * 60, "nested"),
        ("T(n) = " + "T(n/2) + " * 99, "the limit"),
        ("T(n) = 2T(n/2), T(1) = 0", "positive in the end"),
        ("T(n) = 2T(n-1) + n - 2; T(0) = 0", "positive in the end"),
    ],
    ids=lambda value: value[:40],
)
def test_what_is_outside_the_forms_is_refused(refused, typed, cause):
    assert cause in refused("solve", typed)


@pytest.mark.slow
def test_damaged_input_gives_an_answer_or_a_clear_error():
    pieces = [
        *"0123456789+-*/^_!(){}[]⌊⌋ nTOc.,=²√\\",
        "log",
        "T(n/2)",
        "T(n-1)",
        "9" * 25,
        "e^",
        "\0",
    ]
    chance, outcomes = random.Random(0), []
    for _ in range(3000):
        text = list(chance.choice(READINGS)[0])
        for _ in range(chance.randint(1, 3)):
            at = chance.randint(4, len(text))
            text[at : at + chance.choice([0, 0, 1, 2])] = chance.choices(
                pieces, k=chance.randint(0, 2)
            )
        try:
            found = analyse("".join(text))
            assert working(Words(), found) and (not found.form.branches or depths_of(found))
            outcomes.append(True)
        except BadInput as error:
            assert "\n" not in str(error) and len(str(error)) > 15
            outcomes.append(False)
        except Exception as error:
            pytest.fail(f"{error!r} on {''.join(text)!r}")
    assert 300 < sum(outcomes) < 2700


def test_the_rows_of_latexs_cases_are_base_cases():
    typed = r"""$$F(n) = \begin{cases} n, & \text{if } n \le 1, \\
        F(n-1) + F(n-2), & \text{otherwise} \end{cases}$$"""
    assert analyse(typed, at=10).value == 55


@pytest.mark.parametrize(
    "condition",
    [
        *(
            "当n>1时",
            "，当 n＞1 时。",
            "（当n≥2时）",
            " 其中n>1",
            "，n>1时",
            "，对于所有n≥2",
            "若n>1",
        ),
        *(", n>1", " n>1", " if n>1", " (n≥2)", "(n>=2)", "; for all n > n_0", ", otherwise"),
        *(r" \quad \text{for } n \geq 2", ", where n = 2^k and n > 1", "，其中n是2的幂", ", 1 < n"),
    ],
)
def test_a_condition_after_it_is_passed_over(condition):
    typed = "T(n)=2T(n/2)+n" + condition
    assert str(analyse(typed).equation) == "T(n) = 2T(n/2) + n"
    assert analyse(typed + ", T(1)=0", at=8).value == 24


@pytest.mark.parametrize(
    "typed",
    [
        "T(1)=0, T(n)=2T(n/2)+n",
        "T(n)=0 当n=1时；T(n)=2T(n/2)+n 当n>1时",
        "当n=1时，T(n)=0；当n>1时，T(n)=2T(n/2)+n",
        "当n>1时，T(n)=2T(n/2)+n，T(1)=0",
        "T(n) = 2T(n/2) + n if n > 1; T(n) = 0 if n <= 1",
        "T(n)=2T(n/2)+n 当n>1时; T(1)=0 当n=1时",
        "T(1)=0, n=1; T(n)=2T(n/2)+n, n>1",
        "T(1) = 0 (n = 1), T(n) = 2T(n/2) + n (n > 1)",
        "T(n) = 0 (n = 1), T(n) = 2T(n/2) + n (n > 1)",
    ],
)
def test_the_cases_may_come_in_any_order(typed):
    assert analyse(typed, at=8).value == 24


@pytest.mark.parametrize("condition", [", n<100", " 当n为偶数时", " if n is odd", ", n = 4"])
def test_a_condition_that_would_matter_is_refused(refused, condition):
    assert "at character" in refused("solve", "T(n)=2T(n/2)+n" + condition)


@pytest.mark.parametrize(
    "typed",
    [
        "F(n)=F(n-1)+F(n-2) 当n>1时；F(n)=1 当n=0,1时",
        "F(n)=1 当n=0或n=1时；F(n)=F(n-1)+F(n-2) 当n>1时",
        "F(n) = 1 if n = 0 or n = 1; F(n) = F(n-1) + F(n-2) if n > 1",
        r"F(n)=\begin{cases}1 & n=0,1\\F(n-1)+F(n-2) & n>1\end{cases}",
    ],
)
def test_one_case_may_give_several_sizes(typed):
    assert analyse(typed, at=10).value == 89


def test_a_base_case_that_gives_two_sizes_that_differ_is_refused(refused):
    assert "T(1)" in refused("solve", "T(n)=2T(n/2)+n; T(1)=0 if n=2")


@pytest.mark.parametrize(
    ("lang", "said"), [("en", "this condition is not read"), ("zh", "无法识别这个条件")]
)
def test_a_chinese_condition_that_is_not_read_is_called_a_condition(dnc, lang, said):
    assert said in dnc(f"solve T(n)=2T(n/2)+n当n为偶数时 --lang {lang}").err
