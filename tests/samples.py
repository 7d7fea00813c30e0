"""A whole, valid level file for tests to save and spoil."""

SHORT_STREET = """{
  "format": 1,
  "name": "Short Street",
  "scenery": "neighborhood",
  "length": 2400,
  "start": 80,
  "enemies": [{"kind": "thug", "x": 700}, {"kind": "dr_x", "x": 2200}],
  "items": [{"kind": "health", "x": 1200}]
}
"""


def edited(old, new):
    assert old in SHORT_STREET
    return SHORT_STREET.replace(old, new)
