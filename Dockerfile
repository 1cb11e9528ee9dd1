FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/gameaisle && /opt/gameaisle/bin/pip install --no-cache-dir /source

FROM python:3.11-slim
RUN useradd --create-home gameaisle
COPY --from=build /opt/gameaisle /opt/gameaisle
USER gameaisle
WORKDIR /home/gameaisle
ENV PATH="/opt/gameaisle/bin:$PATH" GAMEAISLE_HOST=0.0.0.0 PORT=8000
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
  CMD ["python", "-c", "import os, urllib.request as web; web.urlopen(f\"http://127.0.0.1:{os.environ['PORT']}/healthz\")"]
CMD ["gameaisle", "serve"]
