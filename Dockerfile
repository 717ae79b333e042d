# Untested: this image has not yet been built.
#
#   docker build -t saloon .
#   docker run -d --name saloon --restart unless-stopped --stop-timeout 30 --env-file .env \
#     -e HTTP_ADDR=:9090 -p 127.0.0.1:9090:9090 -v saloon:/data saloon
#
# An address in a setting is the container's own, so it takes no host: for
# interactions over HTTP, add -e INTERACTIONS_ADDR=:8080 -p 127.0.0.1:8080:8080.
# Other commands get the same settings, user and volume like this:
#
#   docker run --rm --env-file .env -v saloon:/data saloon doctor
#   docker run --rm --env-file .env -v saloon:/data saloon backup monday.db
#   docker cp saloon:/data/monday.db .
#
# To restore, fill a new volume, and recreate the container on it. The image's user is 65532:
#
#   sudo chown 65532 monday.db
#   docker run --rm --env-file .env -v saloon-2:/data -v "$PWD/monday.db:/monday.db:ro" saloon restore /monday.db

FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags='-s -w' -o /saloon . && mkdir -p /root-fs/data /root-fs/tmp

# Pictures draw names in other scripts with these.
FROM debian:stable-slim AS fonts
RUN apt-get update && apt-get install -y --no-install-recommends fonts-noto-core fonts-noto-cjk && \
    rm /usr/share/fonts/opentype/noto/NotoSerifCJK-* /usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc

FROM scratch
COPY --from=fonts /usr/share/fonts /usr/share/fonts
COPY --from=fonts /usr/share/doc/fonts-noto-core/copyright /usr/share/doc/fonts-noto-core/
COPY --from=fonts /usr/share/doc/fonts-noto-cjk/copyright /usr/share/doc/fonts-noto-cjk/
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build --chown=65532:65532 /root-fs/ /
COPY --from=build /saloon /saloon
USER 65532:65532
WORKDIR /data
VOLUME /data
EXPOSE 8080 9090
ENTRYPOINT ["/saloon"]
CMD ["serve"]
