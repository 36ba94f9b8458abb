"""The sentence model all-MiniLM-L6-v2, read from a folder. It needs the `model` extra."""

import os
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

# ONNX Runtime reports its use to its maker unless this is set before it loads.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from rules.reference.matching.evidence import Evidence
from rules.reference.matching.query import Query
from rules.reference.matching.texts import Text
from rules.reference.matching.votes import votes

Vectors = NDArray[np.float32]
_BODY = 400
"""Characters of a text that the model reads."""
_BODY_SHARE = 2
"""How many phrasings the text itself counts as."""
_SHARPNESS = 1.5
_KEPT_TEXTS = 512


def _unit(vectors: Vectors) -> Vectors:
    scaled: Vectors = vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9)
    return scaled


class MiniLM:
    def __init__(self, weights: Path, tokenizer: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(tokenizer)).compile()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        onnxruntime.disable_telemetry_events()
        self._session = onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])
        self._kept = lru_cache(_KEPT_TEXTS)(self._vectors)

    def compare(self, query: Query, texts: Sequence[Text]) -> list[Evidence]:
        raw = [self._kept((f"{text.title}. {text.body[:_BODY]}", *text.phrasings)) for text in texts]
        plain = self._vectors([part.text for part in query.parts.values()])
        vectors, sizes = np.concatenate([*raw, plain], dtype=np.float32), list(map(len, raw))
        count = sum(sizes)
        # What all the texts share, such as being about a game, says nothing about which is meant.
        vectors = _unit(vectors - vectors[:count].mean(axis=0))
        cosines = vectors @ vectors[:count].T
        # The exponential lets a close phrasing count for more than several loose ones.
        cast = votes((cosines + np.exp(_SHARPNESS * (cosines - 1))) / 2, sizes)
        found: list[Evidence] = [{} for _ in texts]
        for at, own in enumerate(np.split(vectors[:count], np.cumsum(sizes[:-1], dtype=np.intp))):
            centre = _unit(own[1:].sum(axis=0) + _BODY_SHARE * own[0])
            for row, part in enumerate(query.parts):
                body, *likeness = (own @ vectors[count + row]).tolist()
                likeness.sort(reverse=True)
                found[at] |= {
                    f"{part}: meaning of all phrasings": float(centre @ vectors[count + row]),
                    f"{part}: meaning of the closest phrasing": likeness[0],
                    f"{part}: meaning of the closest three": sum(likeness[:3]) / len(likeness[:3]),
                    f"{part}: meaning of the text": body,
                    f"{part}: meaning, with what is common": float((raw[at] @ plain[row]).max()),
                    f"{part}: vote of the meaning": cast[row][at],
                }
        return found

    def _vectors(self, sentences: Sequence[str]) -> NDArray[np.float16]:
        """One at a time: the model's rounding depends on all that is in a batch, and padding is wasted."""
        return np.array([self._vector(sentence) for sentence in sentences], dtype=np.float16)

    def _vector(self, sentence: str) -> Vectors:
        # A lone surrogate, which a query can hold, is not text to the tokenizer.
        readable = sentence.encode(errors="ignore").decode()
        ids = np.array([self._tokenizer.encode(readable, padding=None).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return _unit(self._session.run(None, inputs)[0][0].mean(axis=0))
