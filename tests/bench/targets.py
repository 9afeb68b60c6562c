"""How a benchmark words a figure against its target."""


def verdict(value, most):
    return f"at most {most}: {'met' if value <= most else 'MISSED'}"
