"""The app is called directly, with a model that works only when the test lets it."""

import asyncio
import json
import threading

import pytest

from my_library.server.app import create_app


class Model:
    input_name = "question"

    def __init__(self):
        self.sizes, self.may_work = [], threading.Event()

    def about(self):
        return {}

    def divide(self, request):
        return None

    def predict_each(self, records):
        if records[0]:  # the server's own first question
            return []
        self.sizes.append(len(records))
        self.may_work.wait(30)
        return [{"query": ""}] * len(records)


async def post(app, name, inputs, gone=None, host="localhost", is_whole=True):
    messages = [
        {"type": "http.request", "body": json.dumps(inputs).encode(), "more_body": not is_whole}
    ]
    sent = []

    async def receive():
        if messages:
            return messages.pop()
        if not (gone and gone.is_set()):
            await asyncio.Event().wait()
        return {"type": "http.disconnect"}

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "method": "POST", "path": f"/predict/{name}", "query_string": b""}
    await app({**scope, "headers": [(b"host", host.encode())]}, receive, send)
    return sent[0]["status"]


def test_a_batch_holds_up_nothing_and_ends_when_its_client_leaves():
    busy, other, gone = Model(), Model(), threading.Event()
    other.may_work.set()
    app = create_app({"busy": busy, "other": other}, 10**6, "127.0.0.1")

    async def scene():
        batch = asyncio.create_task(post(app, "busy", [{}] * 200, gone))
        while not busy.sizes:
            await asyncio.sleep(0.01)
        single = asyncio.create_task(post(app, "busy", {}))
        assert await post(app, "other", {}) == 200
        gone.set()
        busy.may_work.set()
        assert (await single, await batch) == (200, 499)
        assert await post(app, "other", {}, gone, is_whole=False) == 499

    asyncio.run(scene())
    assert busy.sizes == [16, 1]


@pytest.mark.parametrize(("host", "status"), [("[::1]:8000", 200), ("elsewhere.test", 400)])
def test_the_host_is_checked_on_ipv6_too(host, status):
    model = Model()
    model.may_work.set()
    assert asyncio.run(post(create_app({"m": model}, 100, "::1"), "m", {}, host=host)) == status
