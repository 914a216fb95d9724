ARG BASE=debian:bookworm-slim
ARG WEB_BASE=debian:trixie-slim

# Debian 12's Emscripten is too old.
FROM $WEB_BASE AS web
WORKDIR /source
COPY scripts/lib/packages.sh scripts/lib/
RUN bash -c 'source scripts/lib/packages.sh && { wasm_packages; echo emscripten npm ca-certificates; } | install_packages'
COPY . .
ARG HOPLINE_WARNINGS_AS_ERRORS
ARG NODE_EXTRA_CA_CERTS
RUN scripts/build-web

FROM $BASE AS build
WORKDIR /source
COPY scripts/lib/packages.sh scripts/lib/
RUN bash -c 'source scripts/lib/packages.sh && server_packages | install_packages'
COPY . .
ARG HOPLINE_WARNINGS_AS_ERRORS
RUN cmake --preset server && cmake --build --preset server && strip build/server/bin/hopline-server

FROM $BASE
# The folder is open to all, as /tmp is, so that a new volume serves any uid.
RUN apt-get update \
    && apt-get install -y --no-install-recommends libssl3 libnettle8 libspdlog1.10 libfmt9 libtomlplusplus3 libutf8proc2 \
       libxxhash0 libsqlite3-0 libpq5 libprometheus-cpp-core1.0 \
    && rm -rf /var/lib/apt/lists/* \
    && install -d -m 1777 -o 10001 -g 10001 /data
COPY --from=build /source/build/server/bin/hopline-server /usr/local/bin/
COPY --from=web /source/build/web /usr/local/share/hopline-web
USER 10001:10001
ENV HOPLINE_DATA_DIR=/data HOPLINE_HTTP_PORT=7461
# Kubernetes overwrites HOPLINE_HTTP_PORT if there is a Service called hopline-http. The server then takes this.
ENV HOPLINE_IMAGE_HTTP_PORT=7461
VOLUME /data
EXPOSE 7460/tcp 7460/udp 7461/tcp
HEALTHCHECK --interval=15s --timeout=5s --start-period=5s CMD ["hopline-server", "health"]
ENTRYPOINT ["hopline-server"]
