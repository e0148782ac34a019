"""Builds my_library with the released AllenNLP wheels inside it.

AllenNLP's pins don't resolve on current Python, and pip can't be told to ignore them. So the two
wheels are unpacked, unedited, into a private folder, and we declare what they really need.
"""

import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import find_packages, setup
from setuptools.command.build_py import build_py

ROOT = Path(__file__).resolve().parent
RUNTIME_NEEDS = re.findall(r"(?m)^\w.*", (ROOT / "runtime-requirements.txt").read_text("utf-8"))
EXTRAS = {
    "duckdb": ["duckdb>=1.2", "openpyxl", "python-calamine", "pytz"],
    "mcp": ["mcp>=2"],
    "mysql": ["PyMySQL>=1.1.1"],
    "postgresql": ["psycopg[binary]>=3.2"],
}


class BuildWithAllenNlp(build_py):
    def run(self) -> None:
        super().run()
        package = (ROOT if self.editable_mode else Path(self.build_lib)) / "my_library"
        stock = package / "_stock"
        shutil.rmtree(stock, ignore_errors=True)
        subprocess.run(
            [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"]
            + ["--require-hashes", "-r", ROOT / "stock-requirements.txt", "--target", stock],
            check=True,
        )
        shutil.rmtree(stock / "bin", ignore_errors=True)
        if not self.editable_mode:
            shutil.copytree(ROOT / "jsonnet", package / "_jsonnet", dirs_exist_ok=True)


setup(
    name="my_library",
    version=runpy.run_path(str(ROOT / "my_library/version.py"))["VERSION"],
    description="An AllenNLP plugin for semantic parsing and Russian gapping from little data",
    long_description=(ROOT / "README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    license="Apache-2.0",
    license_files=["LICENSE", "NOTICE"],
    python_requires=">=3.11",
    packages=find_packages(include=["my_library", "my_library.*"]),
    py_modules=["allennlp", "allennlp_models"],
    package_dir={"": "my_library/host/_entry", "my_library": "my_library"},
    package_data={
        "my_library": [
            "py.typed",
            "*/*.html",
            "*/*.toml",
            "*/*/*.toml",
            "data/corpora/_sample/*/*",
            "data/corpora/*.txt",
            "data/pretrained/**/*",
            "data/corpora/geography/*",
            "data/corpora/tricky/*",
            "server/page/**/*",
        ]
    },
    cmdclass={"build_py": BuildWithAllenNlp},
    entry_points={
        "console_scripts": ["allennlp = my_library.commands.launcher:main"],
        "spacy_factories": ["gapping = my_library.spacy_component:make_gapping"],
    },
    install_requires=[
        *RUNTIME_NEEDS,
        "jinja2",
        "matplotlib>=3.8",
        "onnx>=1.17",
        "torch>=2.7,<2.15",  # a later one may drop the exporter that `allennlp export` needs
        "transformers>=5.24,<6",
        # What AllenNLP and allennlp-models import.
        "base58",
        "cached-path>=1.8",
        "dill",
        "ftfy",
        "h5py",
        "jsonnet>=0.20",
        "lmdb",
        "more-itertools",
        "nltk",
        "protobuf",
        "requests",
        "scikit-learn",
        "scipy>=1.15",
        "sentencepiece",
        "spacy>=3.8,<4",
        "tensorboardX",
        "termcolor",
        "word2number",
    ],
    extras_require={
        "dev": [
            "hypothesis",
            "import-linter",
            "mypy",
            "pexpect",
            "playwright",
            "pyte",
            "pytest",
            "pytest-xdist",
            "ruff",
            "udapi",
            "udtools",
            *(name for names in EXTRAS.values() for name in names),
        ],
        **EXTRAS,
        "spark": ["pyspark-client>=4.1"],
        "bench": ["ctranslate2", "pytorch-crf"],
    },
)
