# The core's plain C path, built natively under ASan and UBSan.
# make native-test   seeded programs against brute force, a failure at each allocation, and a short seeded fuzz
# make native-fuzz   fuzzes calls and then the stored format, each for FUZZ_SECONDS, and keeps what it finds
# A failure leaves its input in build/native/; `build/native/fuzz FILE` or `fuzz_bytes FILE` runs it again.

CLANG ?= clang
FUZZ_SECONDS ?= 600

# A double that does not fit its integer is undefined too, and wasm would hide that by saturating.
SANITIZERS := -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
NATIVE_FLAGS := $(C_FLAGS) -DHT_CHECKED -O1 -g -fno-omit-frame-pointer $(SANITIZERS)
NATIVE_SHARED := $(SOURCES) $(filter-out %/fuzz.c %/fuzz_bytes.c %/test.c,$(wildcard tests/native/*.c))
NATIVE_OBJECTS := $(NATIVE_SHARED:%.c=build/native/%.o)
FUZZ_FLAGS := -max_len=1500 -timeout=30 -artifact_prefix=build/native/

.PHONY: native-test native-fuzz

# The fuzzer of the stored format starts from its committed files, and writes what it finds to the first folder.
BYTES_CORPUS := build/native/corpus-bytes tests/fixtures/format-1 tests/fixtures/format-2
fuzz_briefly = build/native/$(1) $(FUZZ_FLAGS) -seed=1 $(2) 2> build/native/$(1).log \
  && tail -n 1 build/native/$(1).log || { tail -n 60 build/native/$(1).log; exit 1; }

native-test: build/native/test build/native/fuzz build/native/fuzz_bytes
	build/native/test build/native/last-program
	$(call fuzz_briefly,fuzz,-runs=5000 -len_control=0)
	@rm -rf build/native/corpus-bytes && mkdir build/native/corpus-bytes
	$(call fuzz_briefly,fuzz_bytes,-runs=30000 -max_len=4000 $(BYTES_CORPUS))

native-fuzz: build/native/fuzz build/native/fuzz_bytes
	@mkdir -p build/native/corpus build/native/corpus-bytes
	build/native/fuzz $(FUZZ_FLAGS) -max_total_time=$(FUZZ_SECONDS) -len_control=20 build/native/corpus
	build/native/fuzz_bytes $(FUZZ_FLAGS) -max_total_time=$(FUZZ_SECONDS) -max_len=4000 $(BYTES_CORPUS)

# The programs share the objects, whose coverage counters only the fuzzers read.
build/native/%.o: %.c tests/native/native.mk
	@mkdir -p $(@D)
	@$(CLANG) $(NATIVE_FLAGS) -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp -MMD -MP -c $< -o $@

build/native/test: $(NATIVE_OBJECTS) build/native/tests/native/test.o build/sources.txt
	@$(CLANG) $(SANITIZERS) $(filter %.o,$^) -lm -o $@

build/native/fuzz build/native/fuzz_bytes: build/native/%: $(NATIVE_OBJECTS) build/native/tests/native/%.o build/sources.txt
	@$(CLANG) $(SANITIZERS) -fsanitize=fuzzer $(filter %.o,$^) -lm -o $@

-include $(NATIVE_OBJECTS:.o=.d) $(wildcard build/native/tests/native/*.d)
