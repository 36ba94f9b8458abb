"""The fixed piece of work beside which CPU times are given, since machines differ and their speed drifts."""

import time
from io import BytesIO

from PIL import Image


class Reference:
    """One default PNG save of a 2000 x 1500 Mandelbrot image."""

    def __init__(self) -> None:
        self._image = Image.effect_mandelbrot((2000, 1500), (-2, -1.2, 1, 1.2), 100).convert("RGB")

    def cpu_seconds(self) -> float:
        began = time.process_time()
        self._image.save(BytesIO(), "PNG")
        return time.process_time() - began
