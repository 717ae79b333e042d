# Untested: this image has not yet been built.
#
#   docker build -t saloon .
#   docker run -d --restart on-failure --stop-timeout 30 --env-file .env -v saloon:/data saloon

FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags='-s -w' -o /saloon . && mkdir -p /root-fs/data /root-fs/tmp

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build --chown=65532:65532 /root-fs/ /
COPY --from=build /saloon /saloon
USER 65532:65532
WORKDIR /data
VOLUME /data
ENTRYPOINT ["/saloon"]
CMD ["serve"]
