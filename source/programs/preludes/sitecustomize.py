"""Python loads this first, so that the number of a run decides its chance and its clock. See chance.ts."""
import os
import random
import sys
import time

SECOND = 10**9
seed, start, patience = map(int, os.environ["MILEPOST_CHANCE"].split())
reads = elapsed = 0
device = random.Random(-seed - 2**32)
seed_with = random.Random.seed


def now():
    global reads, elapsed
    reads += 1
    elapsed += SECOND // 100 if reads > patience else 1000
    return start * SECOND + seed % (SECOND // 2) + elapsed


def seed_from_device(self, a=None, version=2):
    seed_with(self, device.getrandbits(64) if a is None else a, version)


random.Random.seed = seed_from_device
random.seed = random._inst.seed
random.seed()
os.urandom = random._urandom = lambda size: bytes(device.getrandbits(8) for _ in range(size))
for name in ("time", "monotonic", "perf_counter"):
    setattr(time, name, lambda *_: now() / SECOND)
    setattr(time, name + "_ns", lambda *_: now())
time.sleep = lambda seconds: None
os.system = lambda command: 0
sys.stdout.reconfigure(line_buffering=True)
