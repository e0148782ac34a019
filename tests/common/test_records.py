from types import SimpleNamespace

import pytest

from my_library.common.records import Prepared, Task
from my_library.errors import InputError, UserError


class Dividing(Task):
    input_name = "text"

    def prepare(self, inputs):
        return Prepared(["a"], {}, int(inputs["text"]))

    def run(self, batch):
        for each in batch:
            if each.features < 0:
                raise {-1: InputError("negative"), -2: UserError("the data has gone")}[
                    each.features
                ]
        return [{"answer": 6 / each.features} for each in batch]


def test_one_bad_input_never_fails_its_batch():
    task = Dividing(SimpleNamespace(max_batch=8))
    records = task.predict_each({"text": each} for each in ("2", "x", "0", "-1", "3"))
    assert [each.get("answer") for each in records] == [3, None, None, None, 2]
    assert "ZeroDivisionError" in records[2]["error"] and records[3] == {"error": "negative"}
    with pytest.raises(UserError, match="has gone"):
        task.predict_each([{"text": "1"}, {"text": "-2"}])
