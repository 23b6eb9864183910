# /// script
# requires-python = ">=3.11,<3.15"
# dependencies = [
#   "matplotlib", "numpy<2.6", "tensorflow==2.22.*",
# ]
# ///

# %% check
import matplotlib.pyplot as plt
import numpy as np

x = np.array([1.0, 2.0, 3.0])
print(f"NumPy: {np.mean(x):.1f}")

plt.plot(x, x, "o-")
plt.xlabel("x")
plt.ylabel("y")
plt.show()

# %% check_tensorflow
from importlib.util import find_spec

if find_spec("tensorflow"):
    import tensorflow as tf

    mean = tf.reduce_mean([1.0, 2.0, 3.0])
    print(f"TensorFlow: {mean:.1f}")
else:
    print("TensorFlow: not installed")
