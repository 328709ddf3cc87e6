# Not run by this project's tests. From the repository's root: docker build -f deploy/Dockerfile -t turnout .
FROM python:3.12-slim

COPY pyproject.toml README.md LICENSE /source/
COPY src /source/src
RUN pip install --no-cache-dir "/source[serve]" \
    && rm -r /source \
    && useradd --uid 10001 --create-home --home-dir /data turnout

USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz', timeout=5)"]
ENTRYPOINT ["turnout", "serve", "--host", "0.0.0.0"]
CMD ["/models/current"]
