"""Choosing the text that answers a query. It knows texts, but not entries, components or games."""

import os

# numpy reads this when it loads. Its threads wait for each other by spinning, which on a busy host makes a
# query take seconds.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
