import pytest


@pytest.fixture
def verify(dnc):
    return lambda name, stdin, options="": dnc(f"verify {name} - {options}", stdin=stdin)
