"""The corpora that have names, and where their files are."""

import functools
import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Optional

from my_library.data import assets, sources
from my_library.data.corpora import _splits, _text2sql, spider_databases
from my_library.data.corpora._download import blob_id, download
from my_library.errors import UserError

_SERVER = "https://raw.githubusercontent.com"
_SAMPLE_FOLDER = Path(__file__).resolve().parent / "_sample"
_GEOGRAPHY = Path(__file__).resolve().parent / "geography"
_GEO880 = (
    "simhag/Compositional-Pre-Training-for-Semantic-Parsing-with-BERT/"
    "ac23e7290acd7dcb524ef20583e81d46f7e7057f/src/geoQueryData"
)
_TEXT2SQL = "jkkummerfeld/text2sql-data/5050bad2309a93636ea4788d3660c9202bf11e0e/data"
_SPLITS = (
    "google-research/language/865fae65f63ef7e6b2989d4ff8b47f61750415a8/"
    "language/compgen/{}/tasks/geoquery/splits"
)
_SPIDER = "hyukkyukang/text2SQL/999f5e467a3c2a263533f1dfa3d0106a18d343d1/datasets/spider"
_SPIDER_SYN = "ygan/Spider-Syn/0b996a57b7e329c14c300a8fb13661da128a9ddc/Spider-Syn"
_OWN, _REWORDED = "SpiderQuestion", "SpiderSynQuestion"
_AGRR = "dialogue-evaluation/AGRR-2019/777e045d957e24cce2056bb0e92ce30e995bb598"


@dataclass(frozen=True)
class _Corpus:
    file: str
    origin: str
    blob_id: str
    sample_file: Optional[str]
    # Given a row's index and the number of rows, whether it is in this part of the file.
    holds: Callable[[int, int], bool] = lambda index, total: True
    # Makes the part's own file out of the published one.
    convert: Optional[Callable[..., str]] = None
    needs: tuple["_Corpus", ...] = ()  # further files for `convert`
    published_as: Optional[str] = None  # its name at its origin, if that is another


_GEO_TRAIN = _Corpus(
    "geoquery/geo880_train600.tsv",
    _GEO880,
    "bcd1605dd86df1121ec2c29aabc77404bec2fe8c",
    "geoquery/train.tsv",
)
_AGRR_DEV = _Corpus(
    "agrr/dev.csv", _AGRR, "38d0efaa38a37a11843054254ce74f904b2dccdc", "agrr/dev.txt"
)
_GEO_RELEASE = _Corpus(
    "geoquery/geography-multilingual.xml",
    f"{_TEXT2SQL}/non-sql-data",
    "4fcb083e92a7aeb6657fce77b6500ec6d4c00fe6",
    None,
)
_TREEBANKS = {
    "gsd": _Corpus(
        "russian/ru_gsd-ud-dev.conllu",
        "UniversalDependencies/UD_Russian-GSD/5400f2fd7264b7699727bb61b09f53841899df26",
        "9b7d9a98fad6967dd2afc89511092ef66ef2afb1",
        "russian/treebank.conllu",
    ),
    "taiga": _Corpus(
        "russian/ru_taiga-ud-dev.conllu",
        "UniversalDependencies/UD_Russian-Taiga/3c64a056edcd5c6e2c29b3724d973729c354e016",
        "58eea13d7144c3f69d1238065f084ce26a2f3761",
        "russian/treebank.conllu",
    ),
}
_SPLIT_IDS = {
    "standard": "99526cdfebb14f2f2e8ba13cae32b6dc9ca3229b",
    "length": "2c28ba7b93b92a451cf8a06802a4e48c40ba74d8",
    "template_1": "71e39f6a0ffe5051ba9b4673e6a5b37857a68c2d",
    "template_2": "7b580d680d0ba32eb759a83fb69a8cab417f17c7",
    "template_3": "ae6284eb5bbbf6e06d6627a961151e0c1c29a17d",
    "tmcd_1": "45102f2af12d683a748f92d6a41b4445de5c4e2c",
    "tmcd_2": "b3eaa0ff008c8ff8aef4f8a40a99c858c37f55d0",
    "tmcd_3": "3fb2698c88bc5d671cb5242aeee053fa991c4fee",
}
_FOLDS = 6


def _geoquery_fold(fold: int, held_out: bool) -> _Corpus:
    def holds(index: int, total: int) -> bool:
        return (total * (fold - 1) // _FOLDS <= index < total * fold // _FOLDS) == held_out

    return replace(_GEO_TRAIN, holds=holds)


_CORPORA = {
    "geoquery:train": _GEO_TRAIN,
    "geoquery:train_fit": _geoquery_fold(_FOLDS, held_out=False),
    "geoquery:train_held_out": _geoquery_fold(_FOLDS, held_out=True),
    **{
        f"geoquery:train_{part}_{fold}": _geoquery_fold(fold, held_out=part == "held_out")
        for part in ("fit", "held_out")
        for fold in range(1, _FOLDS + 1)
    },
    "geoquery:test": _Corpus(
        "geoquery/geo880_test280.tsv",
        _GEO880,
        "32d422fafae89384813c40a8968f372ceaefd828",
        "geoquery/test.tsv",
    ),
    "geoquery:facts": _Corpus(
        "geoquery/geography-db.txt",
        f"{_TEXT2SQL}/original",
        "7a46afa2c714d83876d684433cb80c86981af584",
        "geoquery/facts.txt",
    ),
    **{
        f"geoquery_sql:{split}_{part}": _Corpus(
            "geoquery/sql/geography.json",
            _TEXT2SQL,
            "39bf45466efa21bec9e3df8a7da7a7e7fcc7a190",
            None,
            convert=functools.partial(_text2sql.pairs, split=split, part=part),
        )
        for split in ("question", "query")
        for part in ("train", "dev", "test")
    },
    **{
        f"{scheme}:{split}_{part}": _Corpus(
            f"geoquery/splits/{split}.json",
            _SPLITS.format("nqg" if split == "standard" else "csl"),
            split_id,
            None,
            convert=functools.partial(_splits.pairs, part=part, language=language, form=form),
            needs=(_GEO_RELEASE,),
        )
        for form, name in (("prolog", "geoquery"), ("funql", "geoquery_funql"))
        for language in ("en", "de", "el", "th", "zh")
        for scheme in [name if language == "en" else f"{name}_{language}"]
        for split, split_id in _SPLIT_IDS.items()
        for part in (("train", "test") if split == "standard" else ("train", "dev", "test"))
    },
    "geoquery_sql:database": _Corpus(
        "geoquery/sql/geography-db.added-in-2020.sqlite",
        _TEXT2SQL,
        "9ec04968a1151f49ee0d49bd3cf9453a20e0525f",
        None,
    ),
    **{
        f"spider:{part}": _Corpus(
            "spider/train_spider.json",
            _SPIDER_SYN,
            "24afd81f9bfff594a787f0458722cb4d6fcb4332",
            None,
            convert=functools.partial(spider_databases.pairs, wordings=wordings, held_out=held_out),
        )
        for part, wordings, held_out in (
            ("train", (_OWN, _REWORDED), (False, True)),
            ("train_fit", (_OWN, _REWORDED), (False,)),
            ("train_fit_plain", (_OWN,), (False,)),
            ("train_held_out", (_OWN,), (True,)),
            ("train_held_out_reworded", (_REWORDED,), (True,)),
        )
    },
    "spider:dev": _Corpus(
        "spider/dev.json",
        _SPIDER,
        "4e0338a32452185fa79fdf38a1f273d86d36fbdf",
        None,
        convert=functools.partial(
            spider_databases.pairs, wordings=("question",), held_out=(False, True)
        ),
    ),
    **{
        f"{spider_databases.SCHEME}:{name}": _Corpus(
            f"spider/database/{name}/{name}.sqlite", f"{_SPIDER}/database/{name}", found_id, None
        )
        for name, found_id in spider_databases.DATABASES.items()
    },
    "cosql:train": _Corpus(
        "cosql/train.json",
        "emorynlp/CoSQL-LLM/311d1cf7f831d9f9ea03a03c1c41960131281edb/gpt",
        "d44c0ac4fff3a384a7cfebfe46071dc75a2286f1",
        None,
        convert=spider_databases.dialogues,
        published_as="sft_cosql_train.json",
    ),
    "bird:train": _Corpus(
        "bird/train.parquet",
        "Laqcce-cao/RSL-SQL/fb1dcf02923e5fd89171cc6cfe1ae3e4e5bc3b94/few_shot",
        "0922e594357fc409ba218448d449bce6de2c0570",
        None,
        published_as="train-00000-of-00001-fe8894d41b7815be.parquet",
    ),
    "agrr:train": _Corpus(
        "agrr/train.csv", _AGRR, "2e0b8a621f31d96d0769b78e7d12b795aa99d23d", "agrr/train.txt"
    ),
    **{f"russian:{name}": treebank for name, treebank in _TREEBANKS.items()},
    **{
        f"russian:{name}_{part}": replace(
            treebank, convert=functools.partial(_splits.every_other_tree, first=first)
        )
        for name, treebank in _TREEBANKS.items()
        for first, part in enumerate(("fit", "held_out"))
    },
    "russian:hoosier": _Corpus(
        "russian/gapping.txt",
        "dcavar/thec_rus/c7bf8da13e5805ba1a8a2109064eb92293757c8d/data",
        "f2160a7d096be636bb1bd1cfb0c6f70dbb763ab6",
        None,
    ),
    "agrr:dev": _AGRR_DEV,
    "agrr:dev_fit": replace(_AGRR_DEV, holds=lambda index, total: index % 10 != 9),
    "agrr:dev_held_out": replace(_AGRR_DEV, holds=lambda index, total: index % 10 == 9),
    "agrr:test": _Corpus(
        "agrr/test_gold_standard.csv",
        _AGRR,
        "c6020352a4d5cedd3e9e1e6f698f8de975ad18bf",
        "agrr/test.txt",
    ),
}


# What a Prolog domain gets for the parts that its user leaves out.
_DEFAULTS = {
    "default:facts": lambda: sources.locate("geoquery:facts"),
    "default:declaration": lambda: _GEOGRAPHY / "declaration.pl",
    "default:wording": lambda: _GEOGRAPHY / "wording.toml",
}
_OWN_FILES = _DEFAULTS | {
    f"tricky:{path.stem}": path.resolve for path in Path(__file__).parent.glob("tricky/*.txt")
}


_ABOUT_GEOGRAPHY = {
    "title": "Questions about US geography",
    "description": "Ask about states, cities, rivers, lakes and mountains: where they are, what "
    "borders what, and their sizes and populations. The facts are decades old, from about 1980.",
    "examples": [
        "What is the capital of Vermont?",
        "How long is the Snake river?",
        "Which states border the state with the most people?",
    ],
}


def uses_sample() -> bool:
    return os.environ.get("MY_LIBRARY_DATA") == "sample"


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "my_library")


def _file_of(name: str, corpus: _Corpus) -> Path:
    """From MY_LIBRARY_DATA, else the cache, else downloaded and verified."""
    if uses_sample():
        if corpus.sample_file is None:
            raise UserError(f"the sample corpus has no {name}: unset MY_LIBRARY_DATA=sample")
        return _SAMPLE_FOLDER / corpus.sample_file
    folder = os.environ.get("MY_LIBRARY_DATA")
    if folder and Path(folder, corpus.file).is_file():
        return Path(folder, corpus.file)
    cached = cache_folder() / corpus.file
    if cached.is_file() and blob_id(cached.read_bytes()) == corpus.blob_id:
        return cached
    url = f"{_SERVER}/{corpus.origin}/{corpus.published_as or cached.name}"
    try:
        download(url, corpus.blob_id, cached)
    except OSError as error:
        places = f"{folder} or the cache" if folder else "the cache"
        raise UserError(
            f"{name} isn't in {places}, and downloading it failed ({error}). You can:\n"
            f"  - set MY_LIBRARY_DATA to a folder that holds {corpus.file}\n"
            f"  - save {url} as {cached}\n"
            "  - set MY_LIBRARY_DATA=sample to use the small sample corpus\n"
            "  - give the path of your own file instead of the name"
        ) from None
    return cached


def _converted(name: str, corpus: _Corpus) -> Path:
    original = _file_of(name, corpus)
    if corpus.convert is None:
        return original
    text = corpus.convert(original, *(_file_of(name, each) for each in corpus.needs))
    file = name.partition(":")[2] + (".conllu" if original.suffix == ".conllu" else ".tsv")
    path = cache_folder() / "converted" / blob_id(text.encode()) / file
    assets.keep(path, lambda partial: partial.write_text(text, encoding="utf-8"))
    return path


def _resolve(name: str) -> sources.Source:
    if name in _OWN_FILES:
        return sources.Source(_OWN_FILES[name])
    if name not in _CORPORA:
        scheme = name.partition(":")[0] + ":"
        names = ", ".join(each for each in (*_CORPORA, *_OWN_FILES) if each.startswith(scheme))
        raise UserError(f"no corpus is named {name}: the names are {names}")
    corpus = _CORPORA[name]
    return sources.Source(
        lambda: _converted(name, corpus),
        lambda total: (index for index in range(total) if corpus.holds(index, total)),
        _ABOUT_GEOGRAPHY if name.endswith((":facts", ":database")) and not uses_sample() else {},
    )


for _scheme in {name.partition(":")[0] for name in (*_CORPORA, *_OWN_FILES)}:
    sources.register_scheme(_scheme, _resolve)


def describe(name: sources.FilePath) -> dict[str, str]:
    """A record of the data behind a name. Its `source` is `public`, `sample` or `custom`."""
    named = _CORPORA.get(str(name))
    path = _file_of(str(name), named) if named else sources.locate(name)
    record = {"name": str(name), "source": "custom"}
    if os.path.isfile(path):
        record["git_blob_id"] = blob_id(path.read_bytes())
        if _SAMPLE_FOLDER in path.resolve().parents:
            record["source"] = "sample"
        elif any(corpus.blob_id == record["git_blob_id"] for corpus in _CORPORA.values()):
            record["source"] = "public"
    return record
