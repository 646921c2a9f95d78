# The hall and the C library that it needs, and nothing else. docs/installing.md says how to run it.

FROM docker.io/library/rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo build --release --locked --bin liget
RUN set -e; \
    install -D -s target/release/liget /image/usr/bin/liget; \
    ldd target/release/liget | grep -o '/[^ ]*' | xargs cp -L --parents -t /image; \
    cp -L --parents -t /image /usr/share/doc/libc6/copyright /usr/share/doc/libgcc-s1/copyright; \
    install -d -m 700 /volume/data; \
    install -d /image/usr/share/doc/liget; \
    cat LICENSE-MIT LICENSE-APACHE >/image/usr/share/doc/liget/copyright; \
    python3 packaging/licences.py >/image/usr/share/doc/liget/dependency-licences.txt

FROM scratch
COPY --from=build /image/ /
# A new volume takes its owner and its mode from /data.
COPY --from=build --chown=65532:65532 /volume/ /
USER 65532:65532
ENV PATH=/usr/bin
# SQLite puts its temporary files here too, as there is no /tmp.
WORKDIR /data
VOLUME /data
EXPOSE 8080 443 2323 2222
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s CMD ["/usr/bin/liget", "health"]
ENTRYPOINT ["/usr/bin/liget", "serve", "--bind", "0.0.0.0", "--data", "/data"]
