"""Internal. The Python API, which `wolfmoot` exports: no database, no network, no clock."""
