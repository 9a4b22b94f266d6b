# The jobs of pandas.ts. Each line in is a job and some windows; each line out is every window's time and figure.
import json
import os
import sys
import time
from urllib.request import urlopen

import pandas as pd

GATEWAY = os.environ["PLAINSERIES_GATEWAY"]


def fred(name):
    url = f"{GATEWAY}/fred.stlouisfed.org/graph/fredgraph.csv?id={name}"
    return pd.read_csv(url, index_col=0, parse_dates=True)[name]


def world(indicator):
    url = f"{GATEWAY}/api.worldbank.org/v2/country/all/indicator/{indicator}?format=json&per_page=1000000&page=1"
    rows = pd.DataFrame(json.load(urlopen(url))[1])
    return rows.pivot(index="date", columns="countryiso3code", values="value")


ten, two, funds, income = fred("DGS10"), fred("DGS2"), fred("FEDFUNDS"), world("NY.GDP.PCAP.CD")

JOBS = {
    "mean": lambda a, b: ten[a:b].mean(),
    "spread": lambda a, b: (ten[a:b] - two[a:b]).min(),
    "rolling": lambda a, b: ten.rolling(200).mean()[a:b].max(),
    "mixed": lambda a, b: (ten[a:b].resample("MS").mean() - funds[a:b]).mean(),
    "ranking": lambda a, b: income.loc[a:b].mean().nlargest(10).iloc[0],
}


def timed(job, window):
    start = time.perf_counter()
    value = job(*window)
    return {"ms": 1000 * (time.perf_counter() - start), "value": value}


for line in sys.stdin:
    name, windows = json.loads(line)
    print(json.dumps([timed(JOBS[name], window) for window in windows]), flush=True)
