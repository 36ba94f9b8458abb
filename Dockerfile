FROM python:3.11-slim AS build
WORKDIR /src
COPY . .
# ".[model]" adds what the look-up model needs.
ARG INSTALL=.
RUN python -m venv /opt/turnpost \
    && /opt/turnpost/bin/pip install --no-cache-dir --constraint constraints.txt "$INSTALL"

FROM python:3.11-slim
RUN useradd --system --uid 10001 --user-group --home-dir /var/lib/turnpost turnpost \
    && install -d -o turnpost -g turnpost -m 700 /var/lib/turnpost
COPY --from=build /opt/turnpost /opt/turnpost
ENV PATH=/opt/turnpost/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    TURNPOST_DATABASE=/var/lib/turnpost/turnpost.db \
    TURNPOST_MONITOR_PORT=9464
USER 10001
WORKDIR /var/lib/turnpost
VOLUME /var/lib/turnpost
HEALTHCHECK --interval=60s --timeout=15s --start-period=60s --retries=3 CMD ["turnpost", "health"]
ENTRYPOINT ["turnpost"]
CMD ["run"]
