import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

RECIPES = Path(__file__).parents[2] / "docs" / "scale.md"
WORDS = ["child", "box", "goose", "zorp"] * 8
PLURALS = ["children", "boxes", "geese", "zorps"] * 8


DASK, DATASETS = re.findall(r"```python\n(.*?)```", RECIPES.read_text("utf-8"), re.S)


def test_dask_gives_the_same_output_when_a_worker_is_killed():
    from dask.distributed import Client, LocalCluster

    recipes = {"__name__": "__main__"}
    exec(DASK, recipes)

    def slowly(forms):
        time.sleep(0.2)
        return forms

    settings = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    with LocalCluster(host="127.0.0.1", **settings) as cluster, Client(cluster) as client:
        pids = client.run(os.getpid)
        parts = client.compute(recipes["with_dask"](WORDS).map_partitions(slowly).to_delayed())
        while not (finished := [part for part in parts if part.done()]):
            time.sleep(0.01)
        (victim,) = client.who_has(finished[:1])[finished[0].key]
        assert not all(part.done() for part in parts)
        os.kill(pids[victim], signal.SIGKILL)
        assert [form for part in client.gather(parts) for form in part] == PLURALS


def test_datasets_map_in_two_processes(tmp_path):
    main = f"if __name__ == '__main__':\n    print(*with_datasets({WORDS})['plural'])"
    (tmp_path / "job.py").write_text(DATASETS + main)
    printed = subprocess.check_output([sys.executable, tmp_path / "job.py"], text=True)
    assert printed.split() == PLURALS
