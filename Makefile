GO := scripts/with-opencv go
TESTFLAGS ?=

.PHONY: build run test

build:
	$(GO) build -o bin/tapeless ./cmd/tapeless

run: build
	bin/tapeless serve --source demo --open

test:
	$(GO) test $(TESTFLAGS) ./...
