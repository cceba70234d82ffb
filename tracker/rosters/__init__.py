"""Reads the roster files of army builders."""
