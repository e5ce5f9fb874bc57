# Generated from the source: see docs/languages.md.

