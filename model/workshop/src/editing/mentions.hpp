#pragma once

#include <maeul/content/references.hpp>
#include <maeul/workshop/editing.hpp>

namespace maeul::workshop {

/// Finds everything in a pack that names a record or belongs to it.
class Mentions {
public:
    Mentions(const LoadedPack& loaded, const PackFiles& files);

    /// In other records, in the wardrobe's tags and in the optional parts.
    std::vector<Reference> references(TableKind table, std::string_view id) const;
    /// Members whose key is the id: a candidate's persona, the record of their look, a routine, and what `maeul.json`
    /// supplies.
    std::vector<json::Value> ownEntries(TableKind table, std::string_view id) const;
    /// The keys of its texts; for a candidate, any key that has their id as a part.
    std::vector<std::string> textKeys(TableKind table, std::string_view id) const;

    /// Whether the record's id is also that of a character that belongs to it.
    bool ownsCharacter(TableKind table, std::string_view id) const;
    /// The paths of a character's sheets and their metadata.
    std::vector<std::string> sheetFiles(std::string_view id) const;
    /// Empty if it has none.
    std::string icon(TableKind table, std::string_view id) const;

private:
    const Pack& mPack;
    const Origins& mOrigins;
    const PackFiles& mFiles;
    std::multimap<std::string_view, Reference> mReferences;
    std::multimap<std::string, std::uint32_t, std::less<>> mKeysByCandidate;
    std::vector<std::string> mSheetNames;
    json::DocumentPtr mWardrobe;
    json::DocumentPtr mLock;
    json::DocumentPtr mSettings;
};

} // namespace maeul::workshop
