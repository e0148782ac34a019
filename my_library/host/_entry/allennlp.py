"""Stands in for the released package of this name until its first import."""

from my_library.host.importer import replace_with_stock

replace_with_stock(__name__)
