"""Queries as Prolog terms, over facts whose types a declaration gives."""
