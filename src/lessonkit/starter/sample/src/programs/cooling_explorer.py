# /// script
# [tool.lessonkit]
# follows = "cooling.py"
# ///

# %% explore
import matplotlib.pyplot as plt
import numpy as np
from cooling import temperature

shares = np.linspace(0.8, 0.98, 10)
minutes = np.arange(31)
degrees = temperature(shares[:, None], minutes)

plt.plot(minutes, degrees[5], gid="curve")
plt.xlabel("minute")
plt.ylabel("°C")
plt.ylim(15, 85)
plt.show()

explorer = {
    "sliders": {"kept": (shares, ".2f"), "minute": (minutes, "d")},
    "start": {"kept": 0.9, "minute": 30},
    "trails": {"curve": (minutes, degrees)},
    "readout": {"degrees": (degrees, ".1f")},
}
