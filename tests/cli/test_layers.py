import re

MAY_INCLUDE = {
    "graph": set(),
    "runtime": {"graph"},
    "games": {"graph", "runtime"},
    "verify": {"graph"},
    "io": {"graph"},
    "view": {"graph", "io"},
    "table": {"graph", "io", "view"},
    "census": {"graph", "runtime", "io", "table"},
    "cli": {"graph", "games", "io", "table", "view", "census"},
}


def test_includes_point_one_way(root):
    for path in (root / "src").rglob("*.?pp"):
        layer = path.relative_to(root / "src").parts[0]
        included = set(re.findall(r'#include "(\w+)/', path.read_text(encoding="utf-8")))
        assert included <= MAY_INCLUDE[layer] | {layer, "freki"}, path
