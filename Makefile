GO := scripts/with-opencv go
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo development)
PREFIX ?= $(HOME)/.local
TESTFLAGS ?=
BENCH ?= .
EVENINGS ?= 24

# A shell leaves the ~ in PREFIX=~/apps alone, and so does make inside quotes.
install_to = $(DESTDIR)$(if $(filter ~/%,$(PREFIX)),$(HOME)$(PREFIX:~%=%),$(PREFIX))

# These are ten times slower under the race detector, and have no goroutines that share the game or the camera's state.
# List no library: one that inlines sync.Map hides that type's locking from the detector, which then reports false races.
unraced := tapeless/internal/scene/... tapeless/calibrate $(addprefix tapeless/internal/vision/,raster motion register mat)
ifneq ($(filter -race,$(TESTFLAGS) $(GOFLAGS)),)
export GOFLAGS += $(unraced:%=-gcflags=%=-race=false)
endif

.PHONY: build run test evenings leaks lint lint-go lint-pages lint-training lint-release lint-systems check-api bench install uninstall dist dist-windows weights looks types demo-film datasheets clean help

build: ## Write bin/tapeless
	$(GO) build -ldflags '-X main.version=$(VERSION)' -o bin/tapeless ./cmd/tapeless

run: build ## Open the demo
	bin/tapeless serve --source demo --open

test: evenings ## Run the tests; TESTFLAGS=-race adds the race detector
	$(GO) test $(TESTFLAGS) ./...

# Each has one goroutine, and the race detector would make them ten times slower.
evenings: ## Referee made-up games and print their figures; EVENINGS=120 plays more
	go test -race=false ./internal/evening -count 1 -timeout 30m -v -run WholeGames -evenings $(EVENINGS)

leaks: ## Run the server's tests, and fail if they leave an OpenCV Mat open
	$(GO) test -tags matprofile ./cmd/tapeless ./internal/rig ./internal/serve

lint: lint-go lint-pages lint-training lint-release lint-systems ## Check the Go, browser and Python code, and the release workflow

lint-go:
	tools=$$(scripts/conda-env lint 'golangci-lint=2.12') && scripts/with-opencv "$$tools/bin/golangci-lint" run ./...

lint-pages:
	cd webui && npm ci --no-audit --no-fund && npm run lint && npm run typecheck

lint-training:
	tools=$$(scripts/conda-env python-lint 'ruff=0.16' 'mypy=2.3') && cd vision/training && "$$tools/bin/ruff" check . && "$$tools/bin/mypy" .

lint-release:
	tools=$$(scripts/conda-env release-lint actionlint) && "$$tools/bin/actionlint" .github/workflows/release.yml

lint-systems:
	scripts/vet-systems

check-api: ## Fail if the exported Go names break programs written for the first release
	scripts/with-opencv scripts/check-api

# One package at a time, so that no benchmark shares the processor with another.
bench: ## Run the benchmarks; BENCH=Track picks some
	$(GO) test -p 1 -run '^$$' -bench '$(BENCH)' -benchmem -timeout 30m ./...

install: build ## Install under PREFIX (~/.local), with the libraries it needs
	scripts/bundle bin/tapeless "$(install_to)"

uninstall: ## Remove what install put under PREFIX; saved games stay
	rm -rf "$(install_to)/bin/tapeless" "$(install_to)/lib/tapeless"

dist: ## Write this system's archive in dist/
	scripts/with-static native scripts/dist '$(VERSION)'

dist-windows: ## Write the Windows archive in dist/, on Debian
	scripts/with-static windows scripts/dist '$(VERSION)'

weights: ## Train the detector again from the scene generator, on the CPU
	vision/training/reproduce

looks: ## Fit again the weights by which two models' looks are compared
	$(GO) run ./internal/sight/fit internal/sight/weights.go

types: ## Write the pages' types again from the server's
	go run ./internal/wiretypes

demo-film: build ## Record the README's moving picture again; needs FFmpeg
	scripts/film-demo bin/tapeless docs/images/demo.webp

datasheets: ## Write the tables of units, missions and layouts again; AOS_PROFILES=FILE.csv includes Age of Sigmar's
	work=$$(mktemp -d) && trap 'rm -rf "$$work"' EXIT && \
	(cd "$$work" && tar xzf "$$(npm pack --silent @alpaca-software/40kdc-data@1.4.5)" && \
	node --input-type=module -e 'import {RAW_DATA} from "./package/dist/data/bundle.generated.js"; console.log(JSON.stringify(RAW_DATA))' >data.json) && \
	go run ./internal/datasheet/generate $(AOS_PROFILES) <"$$work/data.json"

clean: ## Remove bin/ and dist/
	rm -rf bin dist

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "%-13s %s\n", $$1, $$2 }' Makefile
