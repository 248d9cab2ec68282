# docker build -t tapeless .
# docker run --rm --network host --device /dev/video0 -v tapeless:/data tapeless serve --source 0
# docs/reference/building.md has the rest.

FROM mambaorg/micromamba:2 AS micromamba

FROM golang:1.26-bookworm AS build
COPY --from=micromamba /bin/micromamba /usr/local/bin/micromamba
WORKDIR /src
# OpenCV and the modules come first, so that a change to the code does not fetch them again.
COPY scripts scripts
COPY go.mod go.sum ./
RUN scripts/with-opencv go mod download
COPY . .
ARG VERSION=development
RUN make install PREFIX=/opt/tapeless VERSION="$VERSION"

FROM debian:bookworm-slim
RUN useradd --uid 10001 --groups video --home-dir /data --create-home tapeless
COPY --from=build /opt/tapeless /opt/tapeless
ENV PATH=/opt/tapeless/bin:$PATH TAPELESS_DATA=/data
USER tapeless
WORKDIR /data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["tapeless"]
CMD ["serve"]
