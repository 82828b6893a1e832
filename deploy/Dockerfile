# From the root of the repository: docker build --file deploy/Dockerfile --tag compasso .
FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/compasso && /opt/compasso/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim-bookworm
COPY --from=build /opt/compasso /opt/compasso
RUN useradd --uid 10001 --home-dir /data compasso && install --directory --owner compasso --mode 700 /data
USER 10001
WORKDIR /data
VOLUME /data
ENV PATH=/opt/compasso/bin:$PATH COMPASSO_HOST=0.0.0.0 COMPASSO_METRICS_PORT=9420 COMPASSO_LOG_FORMAT=json
EXPOSE 8420
HEALTHCHECK --interval=10s --start-period=30s \
    CMD python -c "import urllib.request as r; r.urlopen('http://127.0.0.1:$COMPASSO_METRICS_PORT/readyz', timeout=5)"
ENTRYPOINT ["compasso"]
CMD ["serve"]
