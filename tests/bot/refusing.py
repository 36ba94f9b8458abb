"""Having SimCord refuse requests by what they hold, which its own injected errors cannot look at."""

from simcord.backend.errors import BackendError
from simcord.http import router


def refuse(monkeypatch, is_refused, status, code):
    """Refuse each request that `is_refused(method, path, body, files)`."""
    dispatch, refused = router.dispatch, []

    def picky(backend, method, path, **request):
        if is_refused(method, path, request.get("json") or {}, request.get("files")):
            refused.append(path)
            raise BackendError(status, code, "Refused")
        return dispatch(backend, method, path, **request)

    monkeypatch.setattr(router, "dispatch", picky)
    return refused
