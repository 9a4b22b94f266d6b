# What a user would write in place of: plainseries "average 10 year yield since 1970"
import os

import pandas as pd

url = os.environ["PLAINSERIES_GATEWAY"] + "/fred.stlouisfed.org/graph/fredgraph.csv?id=DGS10"
print(pd.read_csv(url, index_col=0, parse_dates=True, na_values=".").DGS10["1970":].mean())
