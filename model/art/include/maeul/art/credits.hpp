#pragma once

#include <maeul/art/baker.hpp>

#include <set>

namespace maeul::art {

/// The credits of every picture that some bakes use, each once.
class Credits {
public:
    void add(const BakePlan& plan);

    /// RFC 4180, with the columns of the LPC generator's file. Given an earlier file, adds the rows that it lacks.
    std::string csv(std::string earlier = {}) const;
    /// The items with a picture that no entry gives an author and a licence.
    const std::set<std::string>& uncredited() const { return mUncredited; }
    /// The credited files whose licences all forbid DRM or demand the GPL, which app stores make hard to honour.
    std::vector<std::string> withoutDrm() const;

private:
    std::set<Credit> mCredits;
    std::set<const LayerFile*> mSeen;
    std::set<std::string> mUncredited;
};

/// What is left of a credits file without the rows that `Credits::csv` writes: its header, and what people added.
std::string withoutBakedRows(std::string_view csv);

} // namespace maeul::art
