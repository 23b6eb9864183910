import platform
from contextlib import closing

import pytest
from support import ROOT

from lessonkit.drift.check import check_run, load_accepted
from lessonkit.faults import report
from lessonkit.program.find import find_programs
from lessonkit.run import environment
from lessonkit.run.pool import Pool

OLDER_KERNELS = {
    "OPENBLAS_CORETYPE": "Nehalem",
    "NPY_DISABLE_CPU_FEATURES": "X86_V3 X86_V4",
    "GLIBC_TUNABLES": "glibc.cpu.hwcaps=-AVX2,-FMA",
    "TF_ENABLE_ONEDNN_OPTS": "1",
    "ONEDNN_MAX_CPU_ISA": "SSE41",
}


@pytest.mark.slow
@pytest.mark.skipif(platform.machine() != "x86_64", reason="These kernels are x86's.")
def test_the_noise_of_older_kernels_is_no_drift(monkeypatch):
    usual = environment.variables
    monkeypatch.setattr(environment, "variables", lambda scratch: usual(scratch) | OLDER_KERNELS)
    with closing(Pool(ROOT)) as pool:
        pool.submit(list(find_programs(ROOT)[0].values()))
        faults = [fault for p, run in pool.finished(print) for fault in check_run(ROOT, p, run, load_accepted(ROOT, p))]
    assert not faults, report(faults)
