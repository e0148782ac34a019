import subprocess
import sys


def run(code, folder):
    return subprocess.check_output([sys.executable, "-c", code], cwd=folder, text=True).strip()


def test_allennlp_can_be_imported_first(tmp_path):
    code = "from allennlp.models import Model; print(Model.by_name('gapping_tagger').__name__)"
    assert run(code, tmp_path) == "GappingTagger"


def test_the_plain_packages_import_no_tensors_and_not_each_other(tmp_path):
    for modules, other in (
        ("my_library.geoquery.scores, my_library.geoquery.recombination", "gapping"),
        ("my_library.gapping.formats, my_library.gapping.restoration", "geoquery"),
    ):
        loaded = run(f"import sys, {modules}; print(*sys.modules)", tmp_path).split()
        assert not {"torch", "allennlp", f"my_library.{other}"} & set(loaded)
