import ast
import subprocess
import sys
from pathlib import Path


def run(code, folder):
    return subprocess.check_output([sys.executable, "-c", code], cwd=folder, text=True).strip()


def test_the_plain_packages_import_no_tensors_and_not_each_other(tmp_path):
    for modules, other in (
        ("my_library.geoquery.scores, my_library.geoquery.recombination", "gapping"),
        ("my_library.gapping.formats, my_library.gapping.restoration", "geoquery"),
    ):
        loaded = run(f"import sys, {modules}; print(*sys.modules)", tmp_path).split()
        assert not {"torch", "allennlp", f"my_library.{other}"} & set(loaded)


def test_allennlp_can_come_first_and_imports_its_libraries_only_when_used(tmp_path):
    code = """
from allennlp.models import Model
print(Model.by_name("gapping_tagger").__name__)
import sys, torch
from allennlp.common.util import import_module_and_submodules
import_module_and_submodules("my_library")  # as --include-package does, where no extra is installed
assert not {"duckdb", "psycopg", "mcp"} & sys.modules.keys()
from allennlp.training.metrics import Auc, SpearmanCorrelation
print("nltk" in sys.modules)
for metric in (Auc(), SpearmanCorrelation()):
    metric(torch.tensor([0.1, 0.7, 0.4, 0.9]), torch.tensor([0, 0, 1, 1]))
    print(round(metric.get_metric(), 3))
from allennlp_models.common import ontonotes
tree = ontonotes.Tree.fromstring("(A b)")
import scipy.stats, sklearn
print(type(tree).__name__, scipy.stats.__name__, sklearn.__name__)
"""
    assert run(code, tmp_path).split() == [
        "GappingTagger",
        "False",
        "0.75",
        "0.447",
        "Tree",
        "scipy.stats",
        "sklearn",
    ]


def test_nothing_private_is_imported_from_outside_its_package():
    root = Path(__file__).parents[2]
    paths = [p for p in root.glob("my_library/**/*.py") if "_stock" not in p.parts]
    found = []
    for path in [*paths, *root.glob("benchmarks/*.py"), *root.glob("scripts/*.py")]:
        package = path.relative_to(root).parent.parts
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("my_library"):
                for name in node.names:
                    parts = (*node.module.split("."), name.name)
                    private = [i for i, part in enumerate(parts) if part.startswith("_")]
                    # A package's own subpackages count as inside it.
                    is_module = root.joinpath(*parts[:-1]).with_suffix(".py").exists()
                    owners = (parts[: min(i, len(parts) - 1 - is_module)] for i in private)
                    if any(owner != package[: len(owner)] for owner in owners):
                        found.append(f"{path}: {'.'.join(parts)}")
    assert len(paths) > 100 and not found
