# The core's plain C path, built natively under ASan and UBSan.
# make native-test   seeded programs against brute force, a failure at each allocation, and a short seeded fuzz
# make native-fuzz   fuzzes for FUZZ_SECONDS, and keeps its corpus in build/native/corpus
# A failure leaves its input in build/native/; `build/native/fuzz FILE` runs it again.

CLANG ?= clang
FUZZ_SECONDS ?= 600

# A double that does not fit its integer is undefined too, and wasm would hide that by saturating.
SANITIZERS := -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
NATIVE_FLAGS := $(C_FLAGS) -DHT_CHECKED -O1 -g -fno-omit-frame-pointer $(SANITIZERS)
NATIVE_SHARED := $(SOURCES) $(filter-out %/fuzz.c %/test.c,$(wildcard tests/native/*.c))
NATIVE_OBJECTS := $(NATIVE_SHARED:%.c=build/native/%.o)
FUZZ_FLAGS := -max_len=1500 -timeout=30 -artifact_prefix=build/native/

.PHONY: native-test native-fuzz

native-test: build/native/test build/native/fuzz
	build/native/test build/native/last-program
	build/native/fuzz $(FUZZ_FLAGS) -seed=1 -runs=5000 -len_control=0 2> build/native/fuzz.log \
	  && tail -n 1 build/native/fuzz.log || { tail -n 60 build/native/fuzz.log; exit 1; }

native-fuzz: build/native/fuzz
	@mkdir -p build/native/corpus
	build/native/fuzz $(FUZZ_FLAGS) -max_total_time=$(FUZZ_SECONDS) -len_control=20 build/native/corpus

# Both programs share the objects, whose coverage counters only the fuzzer reads.
build/native/%.o: %.c tests/native/native.mk
	@mkdir -p $(@D)
	@$(CLANG) $(NATIVE_FLAGS) -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp -MMD -MP -c $< -o $@

build/native/test: $(NATIVE_OBJECTS) build/native/tests/native/test.o build/sources.txt
	@$(CLANG) $(SANITIZERS) $(filter %.o,$^) -lm -o $@

build/native/fuzz: $(NATIVE_OBJECTS) build/native/tests/native/fuzz.o build/sources.txt
	@$(CLANG) $(SANITIZERS) -fsanitize=fuzzer $(filter %.o,$^) -lm -o $@

-include $(NATIVE_OBJECTS:.o=.d) build/native/tests/native/test.d build/native/tests/native/fuzz.d
