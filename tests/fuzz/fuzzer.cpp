// libFuzzer's entry points. The build names the reader in DOWNHILL_READER.
#include "tests/fuzz/readers.h"

#include <algorithm>

using downhill::test::DOWNHILL_READER;

extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    DOWNHILL_READER.accepts(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}

/// Qt parses the JSON and XML out of libFuzzer's sight, so its own mutations are mixed with ours, and now and
/// then with a fresh sample.
extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
    static const QByteArrayList samples = DOWNHILL_READER.samples();
    downhill::Random random(seed);
    const double lot = random.uniform();
    if (lot < 0.4)
        return LLVMFuzzerMutate(data, size, room);
    const QByteArray bytes = lot < 0.42
                                 ? samples[random.below(static_cast<int>(samples.size()))]
                                 : DOWNHILL_READER.mutated({data, static_cast<qsizetype>(size)}, random);
    return std::ranges::copy(bytes.left(static_cast<qsizetype>(room)), data).out - data;
}
