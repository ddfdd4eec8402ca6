#include "survey.hpp"

#include <maeul/base/words.hpp>
#include <maeul/content/settings.hpp>

namespace maeul::workshop {
namespace {

using json::Value;

struct Keys {
    Ids all;
    bool looksLikeI18next = false;
    bool looksLikeIcu = false;

    void add(Value object, const std::string& prefix) {
        for (const Value member : object) {
            if (member.is(json::Type::Object))
                add(member, concat(prefix, member.key(), '.'));
            else
                all.insert(concat(prefix, member.key()));
            looksLikeIcu |= mentionsAny(member.string(), {", plural,", ", select,"});
            looksLikeI18next |= mentionsAny(member.string(), {"{{", "$t("}) || member.key().ends_with("_other");
        }
    }

    /// The keys that at least half of the records have, with `{id}` for the id.
    std::vector<std::string> patternsOf(const Ids& ids) const {
        constexpr std::string_view separators = "._:";
        std::map<std::string, std::size_t> counts;
        for (const std::string_view key : all)
            for (std::size_t start = 0; start < key.size();
                 start = std::min(key.find_first_of(separators, start), key.size()) + 1)
                for (std::size_t end = start; end < key.size();) {
                    end = std::min(key.find_first_of(separators, end + 1), key.size());
                    if (ids.contains(key.substr(start, end - start)))
                        ++counts[concat(key.substr(0, start), "{id}", key.substr(end))];
                }
        std::vector<std::string> patterns;
        for (const auto& [pattern, count] : counts)
            if (2 * count >= ids.size())
                patterns.push_back(pattern);
        std::ranges::stable_sort(patterns, {}, std::ranges::size);
        return patterns;
    }
};

/// Takes out the shortest pattern that has one of the words; with the empty word, the shortest of all.
std::string take(std::vector<std::string>& patterns, Words words) {
    for (const std::string_view word : words) {
        const auto found = std::ranges::find_if(
            patterns, [&](const std::string& pattern) { return word.empty() || mentionsAny(pattern, {word}); });
        if (found != patterns.end()) {
            std::string pattern = std::move(*found);
            patterns.erase(found);
            return pattern;
        }
    }
    return {};
}

class PatternFinder {
public:
    PatternFinder(const Keys& keys, Proposal& proposal) : mKeys(keys), mProposal(proposal) {}

    void run() {
        const KeyPatterns usual;
        std::vector<std::string> patterns = mKeys.patternsOf(mProposal.candidates);
        set("intro", take(patterns, {"intro", "desc", "bio", "about"}), usual.intro);
        set("line", take(patterns, {"line", "greet", "hello", "quote", "motto"}), usual.line);
        set("name", take(patterns, {"name", ""}), usual.name);
        patterns = mKeys.patternsOf(mProposal.roles);
        set("role", take(patterns, {"name", "title", "label", ""}), usual.role);
        patterns = mKeys.patternsOf(mProposal.personas);
        findSayings(patterns, usual.say);
        set("persona", take(patterns, {"name", "title", "label", ""}), usual.persona);
        const auto isOurs = [&](const std::string& key) {
            return std::ranges::any_of(mPrefixes, [&](const std::string& prefix) { return key.starts_with(prefix); });
        };
        if (!mPrefixes.empty() && !std::ranges::all_of(mKeys.all, isOurs))
            mProposal.settings["texts"]["prefixes"] = mPrefixes;
    }

private:
    void set(const char* kind, const std::string& pattern, const std::string& usual) {
        if (pattern.empty())
            return;
        const std::size_t end = pattern.find_first_of(".{");
        mPrefixes.insert(pattern.substr(0, pattern[end] == '.' ? end + 1 : end));
        if (pattern != usual)
            mProposal.settings["keys"][kind] = pattern;
    }

    /// They are the patterns that differ from that of work in only one part.
    void findSayings(std::vector<std::string>& patterns, const std::string& usual) {
        const std::string work = take(patterns, {"work"});
        const std::size_t word = std::min(work.find("work"), work.find("Work"));
        if (word == std::string::npos)
            return;
        const std::string before = work.substr(0, word),
                          after = work.substr(std::min(work.find_first_of("._:", word), work.size()));
        set("say", concat(before, "{situation}", after), usual);
        for (const auto& [ours, pattern] : {std::pair("work", work),
                                            {"collect", take(patterns, {"collect", "harvest", "claim"})},
                                            {"levelup", take(patterns, {"level"})}}) {
            if (pattern.size() <= before.size() + after.size() || !pattern.starts_with(before) ||
                !pattern.ends_with(after))
                continue;
            if (const std::string theirs = pattern.substr(before.size(), pattern.size() - before.size() - after.size());
                theirs != ours)
                mProposal.settings["keys"]["situations"][ours] = theirs;
        }
    }

    const Keys& mKeys;
    Proposal& mProposal;
    Ids mPrefixes;
};

/// Several files for one language are i18next's namespaces.
bool hasNamespaces(const std::string& folder, const std::vector<Value>& catalogues) {
    Ids names;
    for (const Value root : catalogues)
        if (folderOf(root.document().path()) != folder)
            names.insert(stemOfFile(root.document().path()));
    return names.size() > 1;
}

Keys keysIn(const Survey::Folders::value_type& folder) {
    const bool isPrefixed = hasNamespaces(folder.first, folder.second);
    Keys keys;
    for (const Value root : folder.second)
        keys.add(root, isPrefixed ? stemOfFile(root.document().path()) + ':' : "");
    return keys;
}

} // namespace

void proposeTexts(const Survey& survey, Proposal& proposal) {
    const auto found = std::ranges::max_element(survey.catalogues, {}, [&](const auto& folder) {
        return keysIn(folder).patternsOf(proposal.candidates).size();
    });
    if (found == survey.catalogues.end())
        return;
    const Keys keys = keysIn(*found);
    proposal.settings["paths"]["i18n"] = found->first;
    if (keys.looksLikeI18next && !keys.looksLikeIcu) {
        proposal.settings["texts"] = {{"format", "i18next"}, {"particles", false}};
        proposal.guesses.emplace_back("/texts/particles");
    }
    if (hasNamespaces(found->first, found->second))
        proposal.settings["texts"]["namespaceSeparator"] = ":";
    PatternFinder(keys, proposal).run();
}

} // namespace maeul::workshop
