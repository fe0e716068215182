"""One run over several processes, joined by `jax.distributed`.

The first process leads: it alone reads the clock, decides how far to step, scores and writes. The others follow. Each
holds a twin of the leader's stepper and makes the same calls on it, so all enter the same compiled programs in the same
order. Orders go over a socket of their own, on which a follower can wait for hours while the leader computes a
reference, as it could not inside one of XLA's collectives.
"""

import secrets
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from multiprocessing.connection import Client, Connection, Listener
from operator import methodcaller
from typing import Any, NamedTuple

import cloudpickle
import jax
import numpy as np
from jax.experimental.multihost_utils import broadcast_one_to_all

from wgfbench.core.arrays import precision
from wgfbench.core.explain import explain
from wgfbench.core.threads import serial_blas

_followers: list[Connection] = []


class Place(NamedTuple):
    """Of one process in its team."""

    host: str  # the leader's
    port: int
    size: int
    rank: int
    device_ids: Sequence[int]  # which of its node's accelerators are its own


class Mirrored:
    """An object that is built alike in every process of the team, if there is one. The latest replaces the others."""

    def __init__(self, kind: Callable[..., Any], *arguments: Any) -> None:
        self.dtype = "float64" if jax.config.jax_enable_x64 else "float32"
        self.own = self._everywhere(kind, arguments, lambda: kind(*arguments))[0]

    def call(self, method: str, *arguments: Any) -> list[Any]:
        """What the method returns in each process, this one first."""
        return self._everywhere(method, arguments, lambda: getattr(self.own, method)(*arguments))

    def _everywhere(self, what: Any, arguments: tuple[Any, ...], here: Callable[[], Any]) -> list[Any]:
        if not _followers:
            return [here()]
        order = cloudpickle.dumps((what, arguments, self.dtype))
        for follower in _followers:
            follower.send_bytes(order)
        try:
            own = here()
        except Exception:
            _replies()  # they have met the same error, and the next order must not get these replies
            raise
        replies = _replies()
        for reply in replies:
            if isinstance(reply, Exception):
                raise reply
        return [own, *replies]


def _replies() -> list[Any]:
    try:
        return [follower.recv() for follower in _followers]
    except EOFError:
        raise RuntimeError("One of the job's processes has died.") from None


def work(place: Place, lead: Callable[[], None]) -> None:
    """Join the team, before JAX has computed anything. The leader calls `lead`, and the others follow until it ends."""
    interface = "localhost" if place.host == "localhost" else "0.0.0.0"
    jax.config.update("jax_enable_preemption_service", False)  # it would take over signals that the launcher handles
    jax.distributed.initialize(
        f"{place.host}:{place.port}",
        place.size,
        place.rank,
        list(place.device_ids),
        cluster_detection_method="deactivate",
        coordinator_bind_address=f"{interface}:{place.port}",
    )
    password = broadcast_one_to_all(np.frombuffer(secrets.token_bytes(32), np.uint8)).astype(np.uint8).tobytes()
    with ExitStack() as stack:
        if place.rank > 0:
            port = int(broadcast_one_to_all(np.int32(0)))
            _follow(stack.enter_context(Client((place.host, port), authkey=password)))
            return
        with Listener((interface, 0), backlog=place.size, authkey=password) as listener:
            broadcast_one_to_all(np.int32(listener.address[1]))
            _followers.extend(stack.enter_context(listener.accept()) for _ in range(place.size - 1))
        stack.callback(_followers.clear)
        lead()


def _follow(leader: Connection) -> None:
    twin = None
    while True:
        try:
            order = leader.recv_bytes()
        except EOFError, ConnectionError:
            return
        try:
            what, arguments, dtype = cloudpickle.loads(order)
            with precision(dtype), serial_blas():
                if isinstance(what, str):
                    reply = methodcaller(what, *arguments)(twin)
                else:
                    twin = reply = None  # the last run's arrays make room first
                    twin = what(*arguments)
        except Exception as error:
            reply = RuntimeError(f"In process {jax.process_index()}: {explain(error)}")
        leader.send(reply)
