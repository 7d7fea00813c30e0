"""Ada, Scott's teammate, who fights like a breakdancer.

Comic panels draw `figure.ADA` with any of `expressions.EXPRESSIONS`.
"""
