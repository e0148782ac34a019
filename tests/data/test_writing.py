import pytest

from my_library.data.writing import written_whole


@pytest.mark.parametrize("concurrent", [True, False])
def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, concurrent):
    path = tmp_path / "file"
    path.write_text("old")
    with pytest.raises(InterruptedError), written_whole(path, concurrent) as partial:
        partial.write_text("ne")
        raise InterruptedError
    assert {each.name: each.read_text() for each in tmp_path.iterdir()} == {"file": "old"}


def test_concurrent_writers_keep_out_of_each_others_way(tmp_path):
    path = tmp_path / "file"
    with written_whole(path, concurrent=True) as slow:
        slow.write_text("slow")
        with written_whole(path, concurrent=True) as quick:
            quick.write_text("quick")
        assert path.read_text() == "quick"
    assert {each.name: each.read_text() for each in tmp_path.iterdir()} == {"file": "slow"}
