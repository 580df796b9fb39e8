import time


def build(ms):
    return lambda: time.sleep(ms / 1000)
