# make          rebuilds the generated files that are committed: js/generated/, js/tiled/generated/, dist/, types/
# make module   rebuilds only the WebAssembly module
# make test     installs what is missing and runs every check; it rewrites no committed file
# make fuzz     fuzzes at length
# make bench    runs the benchmark and rewrites docs/performance.md
# make format   formats the C and the JavaScript

EMCC ?= emcc

SOURCES := $(sort $(shell find src -name '*.c'))
HEADERS := $(sort $(shell find src -name '*.h'))

# Sources off the per-frame path, built for size. % is a wildcard.
COLD_SOURCES :=

# Contraction would round a * b + c differently in native and wasm builds.
C_FLAGS := -std=c11 -Isrc -Wall -Wextra -ffp-contract=off
WASM_FLAGS := -mbulk-memory -mnontrapping-fptoint
SIMD_FLAGS := -msimd128
# TOTAL_STACK is the name that both Emscripten 3.1.6 and current releases know.
LINK_FLAGS := -O3 --no-entry -sSTANDALONE_WASM -sMALLOC=emmalloc \
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=2MB -sMAXIMUM_MEMORY=2GB -sTOTAL_STACK=1MB
optimization = $(if $(filter $(COLD_SOURCES),$(1)),-Os,-O3)

# With the sources, all that decides what the module does.
MODULE_FLAGS := $(strip $(C_FLAGS) $(WASM_FLAGS) $(SIMD_FLAGS) $(LINK_FLAGS) $(COLD_SOURCES))

.PHONY: all module plain clean FORCE
.DELETE_ON_ERROR:

all: module

# ---- The module

module: build/hittest.wasm
	node scripts/embed-module.js $< '$(MODULE_FLAGS)'

# The same without SIMD, for the benchmark.
plain: build/hittest-plain.wasm

build/hittest.wasm: $(SOURCES:src/%.c=build/simd/%.o) build/sources.txt
	$(EMCC) $(WASM_FLAGS) $(SIMD_FLAGS) $(LINK_FLAGS) $(filter %.o,$^) -o $@

build/hittest-plain.wasm: $(SOURCES:src/%.c=build/plain/%.o) build/sources.txt
	$(EMCC) $(WASM_FLAGS) $(LINK_FLAGS) $(filter %.o,$^) -o $@

build/simd/%.o: src/%.c build/flags.txt
	@mkdir -p $(@D)
	$(EMCC) $(C_FLAGS) $(WASM_FLAGS) $(SIMD_FLAGS) $(call optimization,$<) -MMD -MP -c $< -o $@

build/plain/%.o: src/%.c build/flags.txt
	@mkdir -p $(@D)
	$(EMCC) $(C_FLAGS) $(WASM_FLAGS) $(call optimization,$<) -MMD -MP -c $< -o $@

# These two are touched only when their text changes, so a new flag recompiles and a deleted source relinks.
record = mkdir -p $(@D) && (echo '$(1)' | cmp -s - $@ || echo '$(1)' > $@)
build/flags.txt: FORCE
	@$(call record,$(MODULE_FLAGS))
build/sources.txt: FORCE
	@$(call record,$(SOURCES))

-include $(SOURCES:src/%.c=build/simd/%.d) $(SOURCES:src/%.c=build/plain/%.d)

clean:
	rm -rf build
