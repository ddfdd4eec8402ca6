// libFuzzer's entry points. MAEUL_FUZZ names the target, and the last argument is its corpus, where the seeds are put.

#include "mutation.hpp"
#include "targets.hpp"

#include <maeul/base/draft.hpp>
#include <maeul/base/words.hpp>

#include <iostream>

using namespace maeul;

namespace {
fuzz::Target chosen{};
}

extern "C" {

std::size_t LLVMFuzzerMutate(char* bytes, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    const char* name = std::getenv("MAEUL_FUZZ");
    for (const fuzz::Target& target : fuzz::allTargets())
        if (!name)
            std::cout << target.name << '\n';
        else if (target.name == name)
            chosen = target;
    if (!chosen.run)
        std::exit(name ? 2 : 0);
    if (const std::filesystem::path corpus = (*arguments)[*count - 1]; is_directory(corpus))
        for (int number = 0; const std::string& seed : chosen.seeds())
            fuzz::require(!Draft(corpus / concat("seed-", ++number), seed, Durability::Cached).commit(),
                          "the corpus can be written");
    return 0;
}

int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    chosen.run({bytes, size});
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size, std::size_t room, unsigned seed) {
    Random random(seed);
    const auto changed = random.below(4) > 0 ? fuzz::mutatedJson({bytes, size}, random) : std::nullopt;
    return changed && changed->size() <= room ? changed->copy(bytes, room) : LLVMFuzzerMutate(bytes, size, room);
}
}
