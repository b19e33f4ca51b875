# make          rebuilds the generated files that are committed: dist/, types/ and each generated/ in js/
# make module   rebuilds only the WebAssembly modules and the wrapper
# make test     installs what is missing and runs every check; it rewrites no committed file
# make quick    runs the geometry and world tests that need no compiler or browser, on the committed module
# make fuzz     fuzzes at length: FUZZ_RUNS cases in JavaScript, then FUZZ_SECONDS natively
# make bench    runs the benchmark and rewrites docs/performance.md
# make format   formats the C and the JavaScript

export EMCC ?= emcc

SOURCES := $(sort $(shell find src -name '*.c'))
HEADERS := $(sort $(shell find src -name '*.h'))

# Only hittest/flash draws paths, so they make a second module.
PATH_CODE := src/paths/% src/exports/paths.c
CORE_SOURCES := $(filter-out $(PATH_CODE) src/unpack/%,$(SOURCES))
FLASH_SOURCES := $(filter $(PATH_CODE) src/base/% src/api/memory.c,$(SOURCES))

# Contraction would round a * b + c differently in native and wasm builds. Working memory is reused as
# other types, which strict aliasing forbids.
C_FLAGS := -std=c11 -Isrc -Wall -Wextra -ffp-contract=off -fno-strict-aliasing
OPTIMIZATION := -O2
WASM_FLAGS := $(OPTIMIZATION) -mnontrapping-fptoint -msign-ext -flto
SIMD_FLAGS := -msimd128
# TOTAL_STACK is the name that both Emscripten 3.1.6 and current releases know.
LINK_FLAGS := --no-entry -sSTANDALONE_WASM -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=2MB \
  -sMAXIMUM_MEMORY=2GB -sTOTAL_STACK=1MB

# With the sources, all that decides what the module does.
MODULE_FLAGS := $(strip $(C_FLAGS) $(WASM_FLAGS) $(SIMD_FLAGS) $(LINK_FLAGS))

.PHONY: all module plain checked packages test quick check-generated lint format node-test browser-test fuzz bench clean FORCE
.DELETE_ON_ERROR:
MAKEFLAGS += --no-print-directory

npm_install = cd $(1) && (npm ls --include=dev >/dev/null 2>&1 || npm ci --include=dev --no-audit --no-fund)

# In order: each reads what those before it write.
GENERATORS := scripts/emit-layout.js scripts/bundle-core.js scripts/bundle-libraries.js scripts/bundle-classic.js scripts/emit-types.js

all:
	@scripts/install-tools.sh emcc
	@$(MAKE) packages module
	@for script in $(GENERATORS); do node $$script || exit; done

packages:
	@$(call npm_install,.)

# ---- The modules

embed_modules = node scripts/embed-module.js '$(MODULE_FLAGS)' build/hittest.wasm js/generated/hittest.wasm build/unpacker.wasm $(1) && \
  node scripts/embed-module.js '$(MODULE_FLAGS)' build/flash.wasm js/flash/generated/flash.wasm build/unpacker.wasm $(1)

module: build/hittest.wasm build/flash.wasm build/unpacker.wasm
	@$(call embed_modules)
	@node scripts/emit-layout.js && node scripts/bundle-core.js

# The core without SIMD, for the benchmark.
plain: build/hittest-plain.wasm

# The core with its assertions and counts of fast paths, for the tests.
checked: build/hittest-checked.wasm

build/hittest.wasm: $(CORE_SOURCES:src/%.c=build/simd/%.o)
build/flash.wasm: $(FLASH_SOURCES:src/%.c=build/simd/%.o)
build/unpacker.wasm: build/plain/unpack/unpack.o
build/hittest.wasm build/flash.wasm build/unpacker.wasm: build/sources.txt
	$(EMCC) $(WASM_FLAGS) $(SIMD_FLAGS) $(LINK_FLAGS) $(filter %.o,$^) -o $@

build/hittest-plain.wasm: $(CORE_SOURCES:src/%.c=build/plain/%.o) build/sources.txt
	$(EMCC) $(WASM_FLAGS) $(LINK_FLAGS) $(filter %.o,$^) -o $@

build/hittest-checked.wasm: $(CORE_SOURCES:src/%.c=build/checked/%.o) build/sources.txt
	$(EMCC) $(WASM_FLAGS) $(SIMD_FLAGS) $(LINK_FLAGS) --profiling-funcs $(filter %.o,$^) -o $@

build/checked/%.o: src/%.c build/flags.txt
	@mkdir -p $(@D)
	$(EMCC) $(C_FLAGS) $(WASM_FLAGS) $(SIMD_FLAGS) -DHT_CHECKED -MMD -MP -c $< -o $@

build/simd/%.o: src/%.c build/flags.txt
	@mkdir -p $(@D)
	$(EMCC) $(C_FLAGS) $(WASM_FLAGS) $(SIMD_FLAGS) -MMD -MP -c $< -o $@

build/plain/%.o: src/%.c build/flags.txt
	@mkdir -p $(@D)
	$(EMCC) $(C_FLAGS) $(WASM_FLAGS) -MMD -MP -c $< -o $@

# These two are touched only when their text changes, so a new flag recompiles and a dropped source relinks.
record = mkdir -p $(@D) && (echo '$(1)' | cmp -s - $@ || echo '$(1)' > $@)
build/flags.txt: FORCE
	@$(call record,$(MODULE_FLAGS))
build/sources.txt: FORCE
	@$(call record,core: $(CORE_SOURCES) flash: $(FLASH_SOURCES))

-include $(foreach build,simd plain checked,$(SOURCES:src/%.c=build/$(build)/%.d))

# ---- Checks

in_tests = $(sort $(shell find tests -name node_modules -prune -o -name '$(1)' -print))
C_FILES = $(SOURCES) $(HEADERS) $(call in_tests,*.[ch])
BROWSER_TESTS = $(call in_tests,*.browser.test.js)
NODE_TESTS = $(filter-out $(BROWSER_TESTS),$(call in_tests,*.test.js))

test:
	@scripts/install-tools.sh emcc clang clang-format clang-tidy chromium firefox git tiled zstd
	@$(MAKE) packages
	@$(MAKE) check-generated
	@$(MAKE) lint
	@$(MAKE) native-test
	@$(MAKE) node-test
	@$(MAKE) browser-test

# Tests that import checked.js, or that read build/, need a compiler.
QUICK_TESTS = $(shell grep -L 'checked\.js\|build/' $(filter tests/geometry/% tests/world/%,$(NODE_TESTS)))

quick: packages
	@node --test --test-reporter=dot $(QUICK_TESTS)

check-generated:
	@echo Checking the generated files; status=0; \
	$(call embed_modules,--check) || status=1; \
	for script in $(GENERATORS); do node $$script --check || status=1; done; \
	exit $$status

lint:
	@echo clang-format && clang-format --dry-run --Werror $(C_FILES)
	@echo clang-tidy && echo $(filter %.c,$(C_FILES)) | xargs -n 4 -P 4 sh -c 'clang-tidy --quiet "$$@" -- $(C_FLAGS) -DHT_CHECKED' -
	npx biome ci --error-on-warnings
	npx tsc -p .
	npx tsc -p scripts

format:
	clang-format -i $(C_FILES)
	npx biome check --write

# Some tests compare the committed module with fresh builds, and some run on the checked one.
node-test: build/hittest.wasm build/hittest-plain.wasm build/hittest-checked.wasm
	@node --test --test-reporter=spec $(NODE_TESTS)

browser-test:
	@node --test --test-reporter=spec --test-concurrency=1 $(BROWSER_TESTS)

include tests/native/native.mk

fuzz:
	@scripts/install-tools.sh clang
	@$(MAKE) packages
	node tests/fuzz/long.js
	@$(MAKE) native-fuzz

bench:
	@scripts/install-tools.sh emcc chromium
	@$(MAKE) packages plain
	@$(call npm_install,tests/bench)
	node tests/bench/run.js

clean:
	rm -rf build
