#pragma once

#include "checks/checker.hpp"

#include <maeul/art/baker.hpp>

#include <map>

/// What baking, generating looks and checking share about a pack's layers.
namespace maeul::workshop {

struct Layers {
    std::unique_ptr<const art::LayerLibrary> library;
    art::Substitutes substitutes;

    art::BakePlan plan(const Character& character) const { return art::planBake(character, *library, substitutes); }
};

/// The library in `folder`, or else the pack's own. Empty if there is none, which is then among the problems.
std::optional<Layers> openLayers(const Pack& pack, const DiskFiles& files,
                                 const std::optional<std::filesystem::path>& folder, Problems& problems);

/// Reports each finding once, at the first character that has it, with a count of the others.
class FindingReporter {
public:
    explicit FindingReporter(Checker& checker) : mChecker(checker) {}

    void add(const Character& character, Code code, json::Value place, const std::string& message);
    void add(const Character& character, std::span<const art::Finding> findings);
    void addGaps(const Character& character, std::span<const std::string> gaps);
    void finish();

private:
    Checker& mChecker;
    /// By message: the index of its problem, and how many more times it was found.
    std::map<std::string, std::pair<std::size_t, std::size_t>> mSeen;
};

/// Definitions against the pack's layer library, and sheets against both.
void checkLayers(Checker& checker, const DiskFiles& files);

} // namespace maeul::workshop
