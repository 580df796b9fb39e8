def build(factor, n):
    return lambda: [factor * index / 2 for index in range(n)]
